import { useRef } from "react";
import { useFocusEffect } from "../../../board/use-focus-effect.ts";
import type { QuoridorMatch } from "../context.ts";
import type { QuoridorRecord } from "./use-review.ts";

/** Shows `step` when the review is done, unless the user has meanwhile gone to another step or begun a try. */
export function useOpeningStep(match: QuoridorMatch, isDone: boolean, step: number | undefined): void {
  const waiting = useRef<{ readonly at: number; isLeft: boolean }>({ at: match.step, isLeft: false });
  const length = useRef(match.length);
  // Before the user's next key, which would otherwise be overruled.
  useFocusEffect(() => {
    // A review that stays open starts anew with each move of the game.
    if (!match.sideLine && match.length !== length.current) {
      length.current = match.length;
      waiting.current = { at: match.step, isLeft: false };
    }
    const { current } = waiting;
    current.isLeft ||= !!match.sideLine || match.step !== current.at;
    if (!isDone || current.isLeft) return;
    current.isLeft = true;
    if (step !== undefined) match.seek(step);
  });
}

/**
 * Makes the way back from a try lead to `step`, the move that was tried, and not to the game's end. It returns the
 * function that shows any step of the game, whether or not a try is open.
 */
export function useWayBack(match: QuoridorMatch, record: QuoridorRecord, step: number): (step: number) => void {
  const left = useRef<{ readonly record: QuoridorRecord; readonly step: number }>(undefined);
  useFocusEffect(() => {
    // A try that was kept is another game.
    if (!match.sideLine && left.current?.record === record) match.seek(left.current.step);
    left.current = match.sideLine ? { record, step } : undefined;
  });
  return (at) => {
    left.current = undefined;
    if (match.sideLine) match.backToGame();
    match.seek(at);
  };
}
