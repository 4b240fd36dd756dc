import type { ReactElement } from "react";
import { Comparison } from "./Comparison.tsx";
import { highlight } from "./highlight.tsx";
import type { WalkthroughLabels } from "./labels.ts";
import { linesOf } from "./run.ts";
import { Section } from "./Section.tsx";
import type { CellResult } from "./types.ts";
import { type Badge, badgeOf } from "./verdict.ts";

/** How far the cell of the current step has got. */
export interface Progress {
  /** The lines that it had printed at the step before. */
  readonly earlier: number;
  /** The lines that it has printed now; undefined once it has ended. */
  readonly lines?: number;
}

interface CellProps {
  readonly result: CellResult;
  readonly heading: string;
  readonly when: "past" | "future" | Progress;
  readonly rulings: Readonly<Record<string, string>> | undefined;
  readonly labels: WalkthroughLabels;
  readonly onChoose: () => void;
}

const ICONS = {
  matches: "m5 13 4.5 4.5L19 7",
  corrected: "M5 19l1-4L16 5l3 3L9 18z",
  differs: "M6 6l12 12M18 6 6 18",
  "not-run": "M6 12h12",
};

export function VerdictBadge({ verdict, text }: Badge): ReactElement {
  return (
    <span className="gp-walk-badge" data-verdict={verdict}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[verdict]} />
      </svg>
      {text}
    </span>
  );
}

/** One cell: its Python, its TypeScript and, once the walkthrough has reached it, what it gave. */
export function Cell({ result, heading, when, rulings, labels, onChoose }: CellProps): ReactElement {
  const { cell, code, returns, error, verdict } = result;
  const progress = typeof when === "string" ? undefined : when;
  const isReached = when !== "future";
  const hasEnded = isReached && progress?.lines === undefined;
  const lines = isReached ? linesOf(result.prints).slice(0, progress?.lines) : [];
  const standing = (isReached || verdict === "not-run") && badgeOf(result, labels, progress?.lines);
  // The lines of a long output's earlier steps are folded away, so that its code stays in sight.
  const earlier = progress?.earlier ?? 0;
  const folded = earlier > 0 && (
    <details>
      <summary>{labels.earlierLines(earlier)}</summary>
      <pre>{`${lines.slice(0, earlier).join("\n")}\n`}</pre>
    </details>
  );
  return (
    <li className="gp-walk-cell" data-when={progress ? "now" : when} aria-current={progress && "step"}>
      <div className="gp-walk-head">
        {/* The slider and the arrow keys reach every cell, so these are no tab stops. */}
        <button type="button" tabIndex={-1} onClick={onChoose}>
          {heading}
        </button>
        {standing && <VerdictBadge {...standing} />}
      </div>
      {cell.note && <p className="gp-walk-note">{cell.note}</p>}
      <dl className="gp-walk-parts">
        {cell.in && (
          <Section name="python" heading={labels.python}>
            {highlight(cell.in)}
          </Section>
        )}
        {code && (
          <Section name="typescript" heading={labels.typescript}>
            {highlight(code)}
          </Section>
        )}
        {lines.length > 0 && (
          <Section name="prints" heading={labels.prints} folded={folded}>
            {lines.slice(earlier).join("\n")}
          </Section>
        )}
        {hasEnded && returns !== undefined && (
          <Section name="returns" heading={labels.returns}>
            {returns}
          </Section>
        )}
        {hasEnded && error !== undefined && (
          <Section name="throws" heading={labels.throws}>
            {error}
          </Section>
        )}
      </dl>
      {progress && hasEnded && verdict !== "matches" && error === undefined && (
        <Comparison result={result} rulings={rulings} labels={labels} />
      )}
    </li>
  );
}
