import { useCallback, useInsertionEffect, useRef } from "react";

/** An event handler that keeps its identity and runs the latest `handler`, so that a memoised button is left alone. */
export function useStableCallback<Args extends unknown[], Result>(
  handler: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = useRef(handler);
  useInsertionEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}
