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

/** Both are absent while a hint is worked out. */
interface Answer {
  readonly analysis?: QuoridorAnalysis;
  /** The message that the analyser failed with. */
  readonly failure?: string;
}

export function useHint(state: QuoridorState | undefined, analyse: QuoridorAnalyser): Answer {
  const [answer, setAnswer] = useState<Answer & { readonly about?: QuoridorState }>({});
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
      .then(
        (analysis) => signal.aborted || setAnswer({ about: state, analysis }),
        (thrown) => signal.aborted || setAnswer({ about: state, failure: messageOf(thrown) }),
      );
    return () => controller.abort();
  }, [state]);
  return answer.about === state ? answer : {};
}
