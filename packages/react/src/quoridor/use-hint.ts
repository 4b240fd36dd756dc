import { messageOf } from "gridplay/engines";
import type { QuoridorAction, QuoridorState } from "gridplay/engines/quoridor";
import { useEffect, useRef, useState } from "react";

/** An engine's opinion of a position. */
export interface QuoridorAnalysis {
  /** The best move. */
  readonly action: QuoridorAction;
  /** For the side to move, in hundredths of a step. Beyond 10,000 either way it is a forced win. */
  readonly score: number;
  /** The moves that it expects, the best move first. */
  readonly line: readonly QuoridorAction[];
}

/** Gives an opinion of a position. `signal` is aborted when the position has left the board. */
export type QuoridorAnalyser = (
  state: QuoridorState,
  options: { readonly signal: AbortSignal },
) => QuoridorAnalysis | Promise<QuoridorAnalysis>;

/** The analysis of `state`, the message that it failed with, or nothing while it is worked out. */
export function useHint(
  state: QuoridorState | undefined,
  analyse: QuoridorAnalyser,
): QuoridorAnalysis | string | undefined {
  const [answer, setAnswer] = useState<readonly [QuoridorState, QuoridorAnalysis | string]>();
  // Through a ref, so that an inline function does not start the search again at each render.
  const latest = useRef(analyse);
  useEffect(() => {
    latest.current = analyse;
  });
  useEffect(() => {
    if (!state) return;
    const controller = new AbortController();
    const { signal } = controller;
    Promise.resolve()
      .then(() => latest.current(state, { signal }))
      .catch(messageOf)
      .then((result) => signal.aborted || setAnswer([state, result]));
    return () => controller.abort();
  }, [state]);
  return state && answer?.[0] === state ? answer[1] : undefined;
}
