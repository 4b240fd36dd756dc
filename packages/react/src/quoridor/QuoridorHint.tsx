"use client";

import { type QuoridorState, readSquare } from "gridplay/engines/quoridor";
import { type ReactElement, type ReactNode, useContext, useEffect } from "react";
import { button } from "../board/parts.tsx";
import { useToggle } from "../board/use-toggle.ts";
import { drawArrow } from "../grid/annotations.tsx";
import { PanelContext } from "./context.ts";
import { createLayout } from "./layout.ts";
import { drawFence } from "./pieces.tsx";
import { type QuoridorAnalyser, useHint } from "./use-hint.ts";

/** Every visible and spoken string of a `QuoridorHint`. */
export interface QuoridorHintLabels {
  readonly hint: string;
  readonly thinking: string;
  /** The evaluation bar's name. */
  readonly evaluation: string;
  /** Who is ahead and by how many steps; `Infinity` for a forced win. */
  readonly lead: (player: string, steps: number) => string;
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

const css = `
.gp-hint{display:grid;grid-template-columns:auto minmax(0,1fr);gap:.3em .8em;align-items:center}
.gp-hint-text{grid-column:1/-1;min-height:4.2em}
.gp-hint-bar{height:.8em;border-radius:1em;overflow:hidden;background:var(--gp-seat-2);forced-color-adjust:none}
.gp-hint-bar div{height:100%;border-right:3px solid var(--gp-surface);background:var(--gp-seat-1);transition:width var(--gp-duration)}`;

function drawSuggestion(state: QuoridorState, flipped: boolean, action: string): ReactNode {
  const layout = createLayout(state, flipped);
  const color = "var(--gp-good)";
  if (readSquare(action)?.orientation) return drawFence(action, layout, color, "gp-ghost");
  const cells = [state.pawns[state.turn - 1] ?? "", action].map(layout.cellOf).filter((cell) => !!cell);
  return drawArrow(cells, color);
}

/** As a child of `QuoridorBoard`: a Hint button that shows the best move, an evaluation bar and the expected line. */
export function QuoridorHint({ analyse, open, labels: given }: QuoridorHintProps): ReactElement {
  const panel = useContext(PanelContext);
  if (!panel) throw new Error("A QuoridorHint must be a child of a QuoridorBoard.");
  const { table, flipped, suggest } = panel;
  const { state } = table;
  const labels = { ...hintLabels, ...given };
  const [isOpen, toggle] = useToggle(open);
  // While a bot thinks in a person's game, a search for a hint would only take its time.
  const isAsked = isOpen && !table.outcome && (table.canAct || table.playAs.length === 0);
  const hint = useHint(isAsked ? state : undefined, analyse);
  const found = typeof hint === "object" ? hint : undefined;

  useEffect(() => {
    if (!found) return;
    suggest(drawSuggestion(state, flipped, found.action));
    return () => suggest(null);
  }, [found, state, flipped, suggest]);

  // One number says who leads only when there are two sides.
  const hasBar = isOpen && state.pawns.length === 2;
  const forFirst = table.outcome
    ? state.winner === 1
      ? FORCED_WIN
      : -FORCED_WIN
    : (found?.score ?? 0) * (state.turn === 1 ? 1 : -1);
  const steps = Math.abs(forFirst) >= FORCED_WIN ? Infinity : Math.abs(forFirst) / 100;
  return (
    <div className="gp-hint">
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: our own constant, as in Frame */}
      <style nonce={panel.nonce} dangerouslySetInnerHTML={{ __html: css }} />
      {button("hint", labels.hint, toggle, { pressed: isOpen })}
      {hasBar && (
        <div role="img" className="gp-hint-bar" aria-label={labels.evaluation}>
          <div style={{ width: `${50 + 50 * Math.tanh(forFirst / BAR_SCALE)}%` }} />
        </div>
      )}
      <div className={isOpen ? "gp-hint-text" : undefined} aria-live="polite">
        {isAsked && !found && <p>{typeof hint === "string" ? hint : labels.thinking}</p>}
        {found && hasBar && <p>{labels.lead(panel.labels.player(forFirst < 0 ? 2 : 1), steps)}</p>}
        {found && <p className="gp-muted">{labels.expected(found.line)}</p>}
      </div>
    </div>
  );
}
