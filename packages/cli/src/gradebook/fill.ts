import { stringify } from "csv-stringify/sync";
import { groupBy } from "#check";
import { counted, quote } from "#engines";
import type { Person } from "../class/student.ts";
import type { CheckEntry } from "../grading/entry.ts";
import { rowsOf } from "./match.ts";
import { type Enrolled, type Gradebook, numberIn } from "./read.ts";

type Result = Pick<CheckEntry, "name" | "error" | "score" | "extraScore" | "maxScore">;

/** What a teacher must know of one student before importing. */
type Remark = readonly [heading: string, who: string];

interface Outcome {
  readonly points?: number;
  readonly remarks: readonly Remark[];
}

/** Where the copy of a gradebook goes: beside it. */
export const copyPathOf = (path: string): string => `${path.replace(/\.(csv|tsv|txt)$/i, "")}-graded.csv`;

function outcomeOf(row: Enrolled, results: readonly Result[], { platform, column }: Gradebook): Outcome {
  const { name, line, maxPoints, lock } = row;
  const left = (why: string): Outcome => ({ remarks: [["Left as they were", `${name} (${why})`]] });
  const [result] = results;
  if (lock) return left(lock);
  if (!result) return { remarks: [["Handed in nothing", name]] };
  if (results.length > 1) return left(`fits ${results.map((each) => each.name).join(" and ")}`);
  if (result.error) return left("not graded");

  const scale = maxPoints && result.maxScore ? maxPoints / result.maxScore : 1;
  const earned = Number(((result.score + result.extraScore) * scale).toFixed(2));
  // Moodle passes over a grade that is above the maximum, and says nothing.
  const points = platform === "Moodle" ? Math.min(earned, maxPoints ?? earned) : earned;
  const old = line.cells[column]?.trim();
  const remarks: Remark[] = [];
  if (points < earned) remarks.push(["Cut to the maximum, since Moodle takes no more", `${name} (${earned})`]);
  if (old && numberIn(old) !== points) remarks.push(["Had another grade", `${name} (${old}, now ${points})`]);
  return { points, remarks };
}

/** The gradebook's text with the scores filled in, and what a teacher must know before importing it. */
export function fillGradebook(
  gradebook: Gradebook,
  graded: readonly { readonly person: Person; readonly entry: Result }[],
): { text: string; notes: string[] } {
  const { platform, lines, column, students, delimiter } = gradebook;
  const matches = graded.map(({ person, entry }) => ({ entry, rows: rowsOf(person, gradebook) }));
  const resultsOf = (row: Enrolled): Result[] =>
    matches.flatMap(({ entry, rows }) => (rows.includes(row) ? entry : []));
  const outcomes = new Map(students.map((row) => [row.line, outcomeOf(row, resultsOf(row), gradebook)]));
  const remarks = [
    ...[...outcomes.values()].flatMap((outcome) => outcome.remarks),
    ...matches.filter(({ rows }) => rows.length === 0).map(({ entry }): Remark => ["Could not be matched", entry.name]),
  ];
  // Both importers read a decimal point in any language.
  const rows = lines.map((line) => line.cells.with(column, `${outcomes.get(line)?.points ?? line.cells[column]}`));
  const filled = [...outcomes.values()].filter(({ points }) => points !== undefined);
  const worth = students[0]?.maxPoints ? `, out of ${students[0].maxPoints},` : "";
  return {
    // Canvas takes semicolons too, but misses the heading LastName behind a byte order mark. Moodle expects commas.
    text: stringify(rows, platform === "Canvas" ? { delimiter: delimiter === ";" ? ";" : "," } : { bom: true }),
    notes: [
      `Filled in ${counted(filled.length, "score")}${worth} under ${quote(lines[0]?.cells[column]?.trim() ?? "")}.`,
      ...[...groupBy(remarks, ([heading]) => heading)].map(
        ([heading, listed]) => `${heading}: ${listed.map(([, who]) => who).join("; ")}.`,
      ),
    ],
  };
}
