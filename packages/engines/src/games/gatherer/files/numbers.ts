import { isInteger, quote } from "../../../core/contract/checks.ts";
import { counted } from "../../../core/contract/words.ts";
import type { Row } from "../../../core/reading/fields.ts";
import { badFile, type Content } from "../../../core/reading/lines.ts";
import { hasBrackets } from "../../../core/reading/lists.ts";
import { titleNote } from "../../../core/reading/notes.ts";
import { readTable, type Table } from "../../../core/reading/table.ts";
import { MAX_SIDE } from "../rules/point.ts";
import { EMPTY, OBSTACLE } from "../types.ts";
import { FORMATS, tooLarge } from "./faults.ts";
import { findLabels } from "./labels.ts";

const ZERO = 48;
// As spreadsheets and NumPy write a whole number: 1.0, 1,0, 1. or 1.000e+00.
const DECIMAL = /^[-+]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i;
const KINDS = "A cell is 0 (empty), 1 (gatherer), 2 (generator), 3 (resource) or 4 (obstacle).";
const FILL_IN = "Write 0 in each empty cell, or remove the separator that is too many.";

/** Whether a line can be the first of a grid of numbers. */
export function isNumbers(text: string): boolean {
  return hasBrackets(text)
    ? /[[({][\s[({"']*(?:[-+\d]|np\.|$)/.test(text.slice(0, 200))
    : /^[^\p{L}\d]*\d[^a-df-z]*$/iu.test(text);
}

function explain(field: string, isFirstRow: boolean): string {
  if (field === "") return FILL_IN;
  return isFirstRow && !DECIMAL.test(field) ? `${KINDS} ${FORMATS}` : KINDS;
}

function readCells(fields: readonly string[], line: number, y: number, sharesLine: boolean): Uint8Array {
  const cells = new Uint8Array(fields.length);
  for (let x = 0; x < cells.length; x++) {
    const field = fields[x] as string;
    const isDigit = field.length === 1;
    const value = isDigit ? field.charCodeAt(0) - ZERO : DECIMAL.test(field) && Number(field.replace(",", "."));
    if (!isInteger(value, EMPTY, OBSTACLE)) {
      const row = sharesLine ? ` of row ${y + 1}` : "";
      throw badFile(`Value ${x + 1}${row} is ${quote(field)}. ${explain(field, y === 0)}`, line);
    }
    cells[x] = value;
  }
  return cells;
}

/** How many empty fields stand at each end of a row. */
function marginsOf({ fields }: Row): { before: number; after: number } {
  const before = fields.findIndex(Boolean);
  return before < 0 ? { before: 0, after: 0 } : { before, after: fields.length - 1 - fields.findLastIndex(Boolean) };
}

/**
 * The margins that all rows share, and whether the rows are equally long with them. Where they are, an empty field that
 * is not in a shared margin is a cell; where they are not, the margins are mere slips.
 */
function surveyMargins(table: Table, skipped: number): { before: number; after: number; isEven: boolean } {
  let [before, after, index] = [Infinity, Infinity, 0];
  const lengths = new Set<number>();
  for (const row of table.rows()) {
    if (index++ < skipped) continue;
    const margins = marginsOf(row);
    before = Math.min(before, margins.before);
    after = Math.min(after, margins.after);
    if (lengths.add(row.fields.length).size > 1 || index > MAX_SIDE) break;
  }
  return { before, after, isEven: lengths.size === 1 };
}

/** Some draw a wall as `#`, which as a comment would cut the rest of its row off. */
function ensureNoCellsCut(content: Content): void {
  for (const { comment, number } of content.lines()) {
    if (comment && !/\p{L}/u.test(comment))
      throw badFile(`${quote(comment)} may be cells or a comment. ${KINDS}`, number);
  }
}

/** A row, and what a message calls it. */
interface Cells {
  readonly cells: Uint8Array;
  readonly line: number;
  readonly name: string;
}

/** Blames the first row that is not as long as most are. Between two lengths, a slip more often leaves a cell out. */
function ensureEven(rows: readonly Cells[]): void {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [[width] = []] = [...counts].sort((one, other) => other[1] - one[1] || other[0] - one[0]);
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (odd) throw badFile(`${odd.name} has ${counted(odd.cells.length, "cell")}, where others have ${width}.`, odd.line);
}

/** Reads a grid of the handout's numbers, however a person or a program laid it out. */
export function readNumbers(content: Content): { rows: Uint8Array[]; notes: string[] } {
  // A row's number and a separator at its end are no cells.
  const table = readTable(content, MAX_SIDE + 2);
  const { hasHeader, hasIndex, notes: labelNotes } = findLabels(table, content.titles.at(-1));
  const rows: Cells[] = [];
  let shared: ReturnType<typeof surveyMargins> | undefined;

  function trimmed(row: Row): readonly string[] {
    const own = marginsOf(row);
    if (own.before + own.after === 0) return row.fields;
    shared ??= surveyMargins(table, hasHeader ? 1 : 0);
    // `print(cell, end="\t")` leaves a tab after each row, and a spreadsheet leaves a comma only for an empty cell.
    const isTabs = table.separator === "\t";
    if (shared.isEven && !isTabs) return row.fields;
    const { before, after } = shared.isEven ? shared : own;
    return row.fields.slice(isTabs ? before : 0, row.fields.length - after);
  }

  const all = table.rows();
  if (hasHeader) all.next();
  let lastLine = 0;
  for (const row of all) {
    const { number } = row;
    const sharesLine = number === lastLine;
    lastLine = number;
    const written = trimmed(row).slice(hasIndex ? 1 : 0);
    const [only = ""] = written;
    // Digits with nothing between them are a cell each.
    const fields = written.length === 1 && /^\d+$/.test(only) ? only.split("", MAX_SIDE + 1) : written;
    if (fields.length > MAX_SIDE) throw tooLarge("The row is too long", number);
    if (rows.length === MAX_SIDE) throw tooLarge("There are too many rows", number);
    const cells = readCells(fields, number, rows.length, sharesLine);
    rows.push({ cells, line: number, name: sharesLine ? `Row ${rows.length + 1}` : "The row" });
  }
  if (!table.isList) ensureNoCellsCut(content);
  ensureEven(rows);
  return { rows: rows.map(({ cells }) => cells), notes: [...content.titles.map(titleNote), ...labelNotes] };
}
