import type { ReactElement, ReactNode } from "react";
import { type MarkedLine, markDifferences } from "./differences.ts";
import type { WalkthroughLabels } from "./labels.ts";
import { MarkedLines } from "./MarkedLines.tsx";
import { expectedOf, linesOf } from "./run.ts";
import { Section } from "./Section.tsx";
import type { CellOutput, CellResult } from "./types.ts";

interface ComparisonProps {
  readonly result: CellResult;
  readonly rulings: Readonly<Record<string, string>> | undefined;
  readonly labels: WalkthroughLabels;
}

const consoleLines = ({ prints, returns }: CellOutput): string[] => [...linesOf(prints), ...linesOf(returns)];

/** The handout's text beside its correction and the reasons for it, or beside an output that differs. */
export function Comparison({ result, rulings, labels }: ComparisonProps): ReactElement {
  const { cell, verdict } = result;
  const isCorrection = verdict === "corrected";
  const [one, other] = markDifferences(consoleLines(isCorrection ? cell : expectedOf(cell)), consoleLines(result));
  const show = (lines: MarkedLine[]): ReactNode => (lines.length > 0 ? <MarkedLines lines={lines} /> : labels.nothing);
  return (
    <div className="gp-walk-compare" data-verdict={verdict}>
      <dl>
        <Section heading={isCorrection || !cell.corrected ? labels.handoutText : labels.correctedText}>
          {show(one)}
        </Section>
        <Section heading={isCorrection ? labels.correctedText : labels.actualText}>{show(other)}</Section>
      </dl>
      {cell.rulings?.map((id) => (
        <p key={id}>
          <b>{id}</b> {rulings?.[id]}
        </p>
      ))}
    </div>
  );
}
