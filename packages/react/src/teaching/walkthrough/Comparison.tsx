import { createElement, Fragment, type ReactElement, type ReactNode } from "react";
import { type MarkedLine, markDifferences } from "./differences.ts";
import type { WalkthroughLabels } from "./labels.ts";
import { expectedOf, linesOf } from "./run.ts";
import type { CellOutput, CellResult } from "./types.ts";

interface ComparisonProps {
  readonly result: CellResult;
  readonly rulings: Readonly<Record<string, string>> | undefined;
  readonly labels: WalkthroughLabels;
}

const consoleLines = ({ prints, returns }: CellOutput): string[] => [...linesOf(prints), ...linesOf(returns)];

function drawLine(line: MarkedLine, index: number): ReactNode[] {
  return [
    index > 0 && "\n",
    ...line.map(({ text, isMarked }) => (isMarked ? createElement("mark", null, text) : text)),
  ];
}

function side(heading: string, lines: readonly MarkedLine[], labels: WalkthroughLabels): ReactElement {
  return (
    <div>
      <dt>{heading}</dt>
      <dd>
        <pre>
          {lines.length === 0 && labels.nothing}
          {createElement(Fragment, null, ...lines.flatMap(drawLine))}
        </pre>
      </dd>
    </div>
  );
}

/** The handout's text beside its correction and the reasons for it, or beside an output that differs. */
export function Comparison({ result, rulings, labels }: ComparisonProps): ReactElement {
  const { cell, verdict } = result;
  const isCorrection = verdict === "corrected";
  const [one, other] = markDifferences(consoleLines(isCorrection ? cell : expectedOf(cell)), consoleLines(result));
  return (
    <div className="gp-walk-compare" data-verdict={verdict}>
      <dl>
        {side(isCorrection || !cell.corrected ? labels.handoutText : labels.correctedText, one, labels)}
        {side(isCorrection ? labels.correctedText : labels.actualText, other, labels)}
      </dl>
      {cell.rulings?.map((id) => (
        <p key={id}>
          <b>{id}</b> {rulings?.[id]}
        </p>
      ))}
    </div>
  );
}
