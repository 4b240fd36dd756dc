import type { Outcome } from "gridplay/engines";
import { useEffect, useRef } from "react";

/**
 * Calls `onEnd` when the game on the board comes to its end, and not when it is wound back and shown again.
 * `outcome` is undefined while there is no game to show. `ending` is an object that only this ending of this game has.
 */
export function useOnEnd(
  outcome: Outcome | null | undefined,
  ending: unknown,
  onEnd: ((outcome: Outcome) => void) | undefined,
): void {
  const shown = useRef(outcome);
  const reported = useRef<unknown>(undefined);
  useEffect(() => {
    const wasGoingOn = shown.current === null;
    shown.current = outcome;
    if (!outcome || !wasGoingOn || reported.current === ending) return;
    reported.current = ending;
    onEnd?.(outcome);
  });
}
