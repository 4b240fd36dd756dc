"use client";

import type { QuoridorAction, QuoridorState } from "gridplay/engines/quoridor";
import { useEffect } from "react";
import { definePart, type Part, type PartProps } from "../../../board/define-part.tsx";
import type { FullProps } from "../../../board/props.ts";
import { resolveLabels } from "../../../board/resolve-labels.ts";
import { useAnswer } from "../../../board/use-answer.ts";
import { useToggle } from "../../../board/use-toggle.ts";
import { Bar } from "../../../parts/Bar.tsx";
import { Button } from "../../../parts/Button.tsx";
import barSheet from "../../../parts/bar.css.generated.ts";
import { context, useBoard } from "../context.ts";
import { useView } from "../view.tsx";
import hintSheet from "./hint.css.generated.ts";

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

/** Every visible and spoken string of a `QuoridorHint`. */
export interface QuoridorHintLabels {
  readonly hint: string;
  readonly thinking: string;
  /** The evaluation bar's name. */
  readonly evaluation: string;
  /** Who is ahead and by how many steps; `Infinity` for a forced win. */
  readonly lead: (player: string, steps: number) => string;
  /** The moves that the search expects. */
  readonly expected: (line: readonly string[]) => string;
}

/** The props of `QuoridorHint`. */
export interface QuoridorHintProps {
  /** Where hints come from: `analyse` from `gridplay/engines/quoridor`, or your own. */
  readonly analyse: QuoridorAnalyser;
  /** Shows the hint without the button being pressed. The user can switch it. */
  readonly open?: boolean;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<QuoridorHintLabels>;
}

const hintLabels: QuoridorHintLabels = {
  hint: "Hint",
  thinking: "Thinking…",
  evaluation: "Evaluation",
  lead: (player, steps) => `${player} ${steps === Infinity ? "can force a win" : `leads by ${steps.toFixed(1)} steps`}`,
  expected: (line) => `Expected: ${line.join(" ")}`,
};

const FORCED_WIN = 10_000;
// A lead of this many hundredths of a step fills about nine tenths of the bar.
const BAR_SCALE = 400;

/**
 * A Hint button that shows the best move on the board, an evaluation bar and the expected line. It is a part and not a
 * prop, so that a page with no hint ships no search. `QuoridorHint` is the same component.
 */
export const Hint: Part<FullProps<QuoridorHintProps>> = definePart(
  { context, name: "Hint", sheets: [barSheet, hintSheet] },
  function Hint({ analyse, open, labels: given, children, ...props }: PartProps<FullProps<QuoridorHintProps>>) {
    const { state, outcome, canAct, playAs, labels: boardLabels } = useBoard();
    const { suggest } = useView();
    const labels = resolveLabels(hintLabels, given);
    const { isOn: isOpen, toggle } = useToggle(open);
    // While a bot thinks in a person's game, a search for a hint would only take its time.
    const isAsked = isOpen && !outcome && (canAct || playAs.length === 0);
    const { answer: analysis, failure } = useAnswer(isAsked ? state : undefined, analyse);

    useEffect(() => {
      if (!analysis) return;
      suggest(analysis.action);
      return () => suggest(undefined);
    }, [analysis, suggest]);

    // One number says who leads only when there are two sides.
    const hasBar = isOpen && state.pawns.length === 2;
    const score = outcome ? FORCED_WIN : (analysis?.score ?? 0);
    const forFirst = (state.winner ?? state.turn) === 1 ? score : -score;
    const steps = Math.abs(score) >= FORCED_WIN ? Infinity : Math.abs(score) / 100;
    return (
      <div {...props} data-open={isOpen || undefined} data-suggestion={analysis?.action}>
        <Button command="hint" label={labels.hint} pressed={isOpen} disabled={!!outcome && !isOpen} onClick={toggle} />
        {hasBar && (
          <div role="img" aria-label={labels.evaluation}>
            <Bar share={(1 + Math.tanh(forFirst / BAR_SCALE)) / 2} />
          </div>
        )}
        <div aria-live="polite">
          {isAsked && !analysis && <p>{failure ?? labels.thinking}</p>}
          {analysis && hasBar && <p>{labels.lead(boardLabels.player(forFirst < 0 ? 2 : 1), steps)}</p>}
          {analysis && <p className="gp-muted">{labels.expected(analysis.line)}</p>}
        </div>
        {children}
      </div>
    );
  },
);
