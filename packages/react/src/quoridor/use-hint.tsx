import { messageOf } from "gridplay/engines";
import type { QuoridorState } from "gridplay/engines/quoridor";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { QuoridorLabels } from "./labels.ts";
import type { QuoridorBoardProps, QuoridorHint } from "./props.ts";

/** The hint for a state, why there is none, or nothing while it is worked out. */
export type HintResult = QuoridorHint | string | undefined;

const FORCED_WIN = 10_000;

/** Asks `analyse`, if there is one, about each state. */
export function useHint(state: QuoridorState, analyse: QuoridorBoardProps["analyse"]): HintResult {
  const [answer, setAnswer] = useState<readonly [QuoridorState, HintResult]>();
  // Through a ref, so that an inline function does not start the search again at each render.
  const latest = useRef(analyse);
  useEffect(() => {
    latest.current = analyse;
  });
  const isWanted = !!analyse;
  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    Promise.resolve()
      .then(() => latest.current?.(state, { signal }))
      .catch(messageOf)
      .then((result) => signal.aborted || setAnswer([state, result]));
    return () => controller.abort();
  }, [state, isWanted]);
  return isWanted && answer?.[0] === state ? answer[1] : undefined;
}

/** The evaluation bar and the expected line. */
export function hintPanel({ turn, pawns }: QuoridorState, hint: HintResult, labels: QuoridorLabels): ReactElement {
  const found = typeof hint === "object" ? hint : undefined;
  const score = found?.score ?? 0;
  const leader = score < 0 ? (turn % pawns.length) + 1 : turn;
  const lead = labels.lead(labels.player(leader), Math.abs(score) >= FORCED_WIN ? Infinity : Math.abs(score) / 100);
  // The bar fills from seat 1's end. Four steps ahead is about nine tenths of it.
  const share = 50 + 50 * Math.tanh((turn % 2 ? score : -score) / 400);
  return (
    <div className="gp-hint" aria-live="polite">
      {pawns.length === 2 && (
        <div role="img" className="gp-bar" aria-label={labels.evaluation}>
          <div style={{ width: `${share}%` }} />
        </div>
      )}
      <p>{found ? pawns.length === 2 && lead : ((hint as string | undefined) ?? labels.thinking)}</p>
      <p className="gp-muted">{found && labels.expected(found.line)}</p>
    </div>
  );
}
