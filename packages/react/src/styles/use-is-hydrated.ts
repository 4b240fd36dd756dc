import { useSyncExternalStore } from "react";

const subscribeToNothing = (): (() => void) => () => {};

/**
 * False on a server and while its markup is hydrated. A `style` must wait for this: a Content Security Policy
 * blocks the attribute in markup, and allows what a script sets.
 */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}
