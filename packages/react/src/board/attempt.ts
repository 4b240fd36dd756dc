/** A result, or what was thrown in its place. */
export type Attempt<Value> = { readonly value: Value } | { readonly fault: unknown };

/** For work that may throw while a component renders: a server has no error boundary to catch it. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (fault) {
    return { fault };
  }
}
