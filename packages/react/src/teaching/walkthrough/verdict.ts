import type { WalkthroughLabels } from "./labels.ts";
import { expectedOf, linesOf } from "./run.ts";
import type { CellResult, CellVerdict } from "./types.ts";

/** A verdict with its wording. */
export interface Badge {
  readonly verdict: CellVerdict;
  readonly text: string;
}

/** How a cell stands once it has ended or, with `lines`, once it has printed that many. A good set-up needs no badge. */
export function badgeOf(result: CellResult, labels: WalkthroughLabels, lines?: number): Badge | undefined {
  const { cell, verdict, prints, returns } = result;
  if (lines !== undefined) {
    const expected = linesOf(expectedOf(cell).prints);
    const soFar = linesOf(prints).slice(0, lines);
    if (soFar.some((line, index) => line !== expected[index])) return { verdict: "differs", text: labels.differs };
    return lines > 0 ? { verdict: "matches", text: labels.matchesSoFar(soFar.length, expected.length) } : undefined;
  }
  if (verdict === "matches" && !(prints || returns)) return cell.in ? { verdict, text: labels.silent } : undefined;
  return { verdict, text: verdict === "not-run" ? labels.notRun : labels[verdict] };
}
