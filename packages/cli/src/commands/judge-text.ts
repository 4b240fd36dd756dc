import { counted } from "#engines";
import type { Row } from "../files/csv.ts";
import type { JudgedRun, JudgeReport } from "../judge/types.ts";
import { indent, rounded } from "../words.ts";
import type { Submission } from "./submissions.ts";

/** A submission's report, or why it could not be run at all. */
export type JudgeEntry = Submission & (JudgeReport | { readonly meanScore: 0; readonly error: string });

/** The columns of `judgeRow`. */
export const JUDGE_COLUMNS: readonly string[] = [
  "name",
  "file",
  "games",
  "meanScore",
  "bestScore",
  "meanMoves",
  "failed",
  "message",
];

const ENDINGS: Readonly<Record<JudgedRun["result"], string>> = {
  won: "Won",
  lost: "Lost",
  drawn: "Drawn",
  finished: "Finished",
  limit: "Stopped at the step limit",
  failed: "Failed",
};

function firstFailure({ runs }: JudgeReport): string {
  const run = runs.find(({ failure }) => failure);
  return run ? `Seed ${run.seed}. ${run.failure?.message}` : "";
}

/** A submission as a row of the CSV file. */
export function judgeRow(entry: JudgeEntry): Row {
  if ("error" in entry) return [entry.name, entry.file, 0, 0, null, null, null, entry.error];
  const { name, file, games, meanScore, bestScore, meanMoves, failed } = entry;
  const best = bestScore && rounded(bestScore);
  return [name, file, games, rounded(meanScore), best, rounded(meanMoves), failed, firstFailure(entry)];
}

/** One game as a line. */
export function runLine({ seed, score, bestScore, result, moves, failure }: JudgedRun): string {
  const best = bestScore === null ? "" : ` of a possible ${rounded(bestScore)}`;
  // "Finished" would read as success where the moves ran out before anything counted.
  const ending = result === "finished" && score === 0 ? "The task was not done" : ENDINGS[result];
  return `Seed ${seed}: score ${rounded(score)}${best}. ${failure?.message ?? `${ending} after ${counted(moves, "move")}.`}`;
}

/** The closing lines for one bot. */
export function summaryText(report: JudgeReport): string {
  const { games, meanScore, interval, bestScore, bestExpectedScore, failed, runs } = report;
  const spread = interval ? ` (95% interval ${interval.map((end) => end.toFixed(2)).join(" to ")})` : "";
  const lines = [`Mean score: ${rounded(meanScore)} over ${counted(games, "game")}${spread}`];
  if (bestScore !== null) {
    const inGeneral =
      bestExpectedScore === null || bestExpectedScore === bestScore
        ? ""
        : `, ${rounded(bestExpectedScore)} over all seeds`;
    lines.push(`Best possible: ${rounded(bestScore)} on the same ${games === 1 ? "seed" : "seeds"}${inGeneral}`);
  }
  if (failed > 0) lines.push(`Failed: ${failed} of ${counted(games, "game")}`);
  const noisy = runs.find(({ failure }) => failure?.stderr && failure.kind !== "flood");
  if (noisy?.failure) lines.push(`Its standard error on seed ${noisy.seed} ended with:`, indent(noisy.failure.stderr));
  return lines.join("\n");
}

/** A submission as a line, with its name padded to `width`. */
export function entryLine(entry: JudgeEntry, width: number): string {
  const start = `${entry.name.padEnd(width)}  ${entry.meanScore.toFixed(3).padStart(7)}`;
  if ("error" in entry) return `${start}  ${entry.error}`;
  const best = entry.bestScore === null ? "" : ` of ${entry.bestScore.toFixed(3)}`;
  return start + best + (entry.failed ? `  Failed ${entry.failed} of ${entry.games}. ${firstFailure(entry)}` : "");
}

/** A report for `--json`. The records are left to `--record`. */
export function withoutRecords<Report extends JudgeEntry | JudgeReport>(report: Report): object {
  return "runs" in report ? { ...report, runs: report.runs.map(({ record, ...run }) => run) } : report;
}
