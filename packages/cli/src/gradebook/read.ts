import { CsvError, type Info, parse } from "csv-parse/sync";
import { decodeText, GridplayError } from "gridplay/engines";
import { groupBy } from "#check";
import { quote } from "#engines";
import { inFile, readBytes } from "../files/read-file.ts";

/** A row of the file. */
export interface Line {
  readonly cells: readonly string[];
  /** Counted from 1. */
  readonly number: number;
}

/** A student in a gradebook. */
export interface Enrolled {
  readonly line: Line;
  readonly id: string;
  readonly name: string;
  /** What else may name them, such as a login or an email address. */
  readonly aliases: readonly string[];
  /** The team that hands in for them. */
  readonly team?: string;
  /** What the assignment is worth. */
  readonly maxPoints?: number;
  /** Why their grade must stay as it is. */
  readonly lock?: string;
}

/** Canvas's gradebook export, or Moodle's grading worksheet. */
export interface Gradebook {
  readonly platform: "Canvas" | "Moodle";
  /** From the header on, without the empty ones. */
  readonly lines: readonly Line[];
  readonly delimiter: string;
  /** The index of the column for the scores. */
  readonly column: number;
  readonly students: readonly Enrolled[];
}

type Table = readonly [header: Line, ...rows: Line[]];
type Reading = Pick<Gradebook, "column" | "students">;

const DELIMITERS = [",", ";", "\t", "|"];
/** The word is in the teacher's language, and the number is the one in the names of Moodle's download. */
const PARTICIPANT = /^\p{L}[^\d,;\t|]*(\d+)$/u;
const CANVAS_ASSIGNMENT = /^(.*?)\s*\((\d+)\)$/s;
const CANVAS_LOCKS = new Map([
  ["ex", "excused"],
  ["n/a", "Canvas takes no grade for them"],
]);

const refusal = (message: string, line?: Line): GridplayError => new GridplayError("bad-file", message, line?.number);
const cellOf = (line: Line | undefined, column: number): string => line?.cells[column]?.trim() ?? "";
const plain = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, "");
const columnOf = ({ cells }: Line, heading: string): number =>
  cells.findIndex((cell) => plain(cell) === plain(heading));
const cellsUnder = (header: Line, line: Line, headings: readonly string[]): string[] =>
  headings.map((heading) => cellOf(line, columnOf(header, heading))).filter(Boolean);

/** A number as either platform writes it in any language: `100`, `100.00` or `1.000,00`. */
export function numberIn(text: string): number | undefined {
  const [, whole = "", decimals = ""] = /^(\d+|\d{1,3}(?:[.,\s']\d{3})+(?=[.,]))(?:[.,](\d+))?$/.exec(text) ?? [];
  // 1,000 is a thousand or one.
  return whole && decimals.length !== 3 ? Number(`${whole.replace(/\D/g, "")}.${decimals}`) : undefined;
}

function pointsAt(line: Line, column: number): number {
  const points = numberIn(cellOf(line, column));
  if (points !== undefined) return points;
  throw refusal(
    `Expected the points that the assignment is worth, such as 100.00, not ${quote(cellOf(line, column))}.`,
    line,
  );
}

function chooseColumn(header: Line, columns: readonly number[], wanted: string | undefined): number {
  const namesOf = (column: number): string[] => [
    ...(CANVAS_ASSIGNMENT.exec(cellOf(header, column)) ?? [cellOf(header, column)]),
  ];
  const fitting = columns.filter(
    (column) => wanted === undefined || namesOf(column).map(plain).includes(plain(wanted)),
  );
  if (fitting.length === 1) return fitting[0] as number;
  if (columns.length === 0) throw refusal("It has no assignment. Make one, and export the gradebook again.");
  const choices = (fitting.length > 0 ? fitting : columns).map((column) => quote(cellOf(header, column)));
  throw refusal(`Say with --column which of these takes the scores: ${choices.join(", ")}.`);
}

function readCanvas([header, ...rows]: Table, wanted: string | undefined): Reading {
  const points = rows.find((line) => plain(cellOf(line, 0)) === "pointspossible");
  if (!points) throw refusal('It has no row "Points Possible". Export the gradebook again.');
  const idColumn = columnOf(header, "ID");
  // A total of a grading period may end in a number too, but is read only.
  const assignments = [...header.cells.keys()].filter(
    (column) => CANVAS_ASSIGNMENT.test(cellOf(header, column)) && !cellOf(points, column).startsWith("("),
  );
  const column = chooseColumn(header, assignments, wanted);
  const maxPoints = cellOf(points, column) ? pointsAt(points, column) : undefined;
  const students = rows
    .filter((line) => line !== points && cellsUnder(header, line, ["Student", "LastName", "ID"]).length > 0)
    .map((line): Enrolled => {
      const id = cellOf(line, idColumn);
      if (!/^\d+$/.test(id)) throw refusal(`Expected Canvas's number under ID, not ${quote(id)}.`, line);
      const name = cellsUnder(header, line, ["Student", "LastName", "FirstName"]).join(", ");
      const aliases = cellsUnder(header, line, ["SIS User ID", "SIS Login ID"]);
      return { line, id, name, aliases, maxPoints, lock: CANVAS_LOCKS.get(plain(cellOf(line, column))) };
    });
  return { column, students };
}

/** Moodle writes the headings in the teacher's language. In any other than English, the columns are known by their order. */
function readMoodle([header, ...rows]: Table, wanted: string | undefined): Reading {
  const isEnglish = columnOf(header, "Identifier") >= 0;
  const column = chooseColumn(header, isEnglish ? [columnOf(header, "Grade")] : [...header.cells.keys()], wanted);
  const [idColumn = 0, nameColumn = 1, maxColumn = column + 1] = isEnglish
    ? ["Identifier", "Full name", "Maximum grade"].map((heading) => columnOf(header, heading))
    : [];
  if (column < 0 || maxColumn < 0)
    throw refusal('It needs the columns "Grade" and "Maximum grade". A scale takes no score.');
  const students = rows.map((line): Enrolled => {
    const [identifier, id] = PARTICIPANT.exec(cellOf(line, idColumn)) ?? [];
    if (!identifier || !id)
      throw refusal(`Expected a participant's number, not ${quote(cellOf(line, idColumn))}.`, line);
    // With anonymous grading there is no column of names.
    const name = cellOf(line, nameColumn) || identifier;
    const aliases = [identifier, ...cellsUnder(header, line, ["Email address", "ID number", "Username"])];
    const [team] = cellsUnder(header, line, ["Group"]);
    const isLocked = cellsUnder(header, line, ["Grade can be changed"]).map(plain).includes("no");
    return {
      line,
      id,
      name,
      aliases,
      team,
      maxPoints: pointsAt(line, maxColumn),
      lock: isLocked ? "locked" : undefined,
    };
  });
  return { column, students };
}

function linesOf(text: string, delimiter: string): Line[] {
  const options = { delimiter, info: true, relax_column_count: true, relax_quotes: true };
  const records = parse(text, options) as unknown as { record: string[]; info: Info }[];
  return records
    .map(({ record, info }) => ({ cells: record, number: info.lines }))
    .filter(({ cells }) => cells.join("").trim());
}

function platformOf(header: Line, next: Line | undefined): Gradebook["platform"] | undefined {
  const [first, second, third] = header.cells.map(plain);
  if (first === "student" ? second === "id" : first === "lastname" && third === "id") return "Canvas";
  if (columnOf(header, "Identifier") >= 0) return "Moodle";
  const isFull = header.cells.length > 3 && header.cells.slice(0, 4).every(plain);
  return isFull && !PARTICIPANT.test(cellOf(header, 0)) && PARTICIPANT.test(cellOf(next, 0)) ? "Moodle" : undefined;
}

function gradebookIn(text: string, delimiter: string, wanted: string | undefined): Gradebook | undefined {
  const all = linesOf(text, delimiter);
  const start = all.findIndex((line, index) => platformOf(line, all[index + 1]));
  const [header, ...rows] = start < 0 ? [] : all.slice(start);
  const platform = header && platformOf(header, rows[0]);
  if (!header || !platform) return undefined;
  const ragged = rows.find(({ cells }) => cells.length !== header.cells.length);
  if (ragged) throw refusal(`It has ${ragged.cells.length} cells, and the header has ${header.cells.length}.`, ragged);
  const reading = (platform === "Canvas" ? readCanvas : readMoodle)([header, ...rows], wanted);
  const [, twice] = [...groupBy(reading.students, ({ id }) => id).values()].find(({ length }) => length > 1) ?? [];
  if (twice) throw refusal(`The id ${twice.id} is on an earlier line too.`, twice.line);
  return { platform, lines: [header, ...rows], delimiter, ...reading };
}

/** Reads a gradebook. `wanted` is the heading of the scores' column. Throws a `GridplayError` unless there is one reading. */
export function readGradebook(path: string, wanted?: string): Gradebook {
  const bytes = readBytes(path);
  return inFile(path, () => {
    const text = decodeText(bytes);
    let fault =
      "It is neither Canvas's gradebook export nor Moodle's grading worksheet, as a CSV file with its own first columns.";
    for (const delimiter of DELIMITERS) {
      try {
        const gradebook = gradebookIn(text, delimiter, wanted);
        if (gradebook) return gradebook;
      } catch (thrown) {
        if (!(thrown instanceof CsvError)) throw thrown;
        fault = `It is not a whole CSV file. ${thrown.message}.`;
      }
    }
    throw refusal(fault);
  });
}
