/** As `signal.throwIfAborted()`, which the jsdom of Jest 29 lacks. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw signal.reason;
}
