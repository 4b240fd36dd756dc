import { type Row, splitTexts } from "../../../core/reading/fields.ts";
import { badFile, type Line } from "../../../core/reading/lines.ts";
import { noteOn } from "../../../core/reading/notes.ts";
import type { Table } from "../../../core/reading/table.ts";
import { MAX_SIDE } from "../rules/point.ts";
import { OBSTACLE } from "../types.ts";

/** Whether a table numbers its columns and its rows, as pandas and R do. */
export interface Labels {
  readonly hasHeader: boolean;
  readonly hasIndex: boolean;
  readonly notes: readonly string[];
}

/** Two cells count up by chance too often to be doubted. */
const SHORTEST_DOUBT = 3;
/** A column's name, as against a word of a title: `A`, `V1`, `col_2`. */
const COLUMN_NAME = /^(?:[a-z]|[a-z_]+\d+)$/i;
const AS_LISTS = "If they are cells, write the map as a list of lists.";

/** How far the fields count up from 0 or 1: their last number. Undefined if they do not. */
function countsTo(fields: Iterable<string | undefined>): number | undefined {
  let next: number | undefined;
  for (const field of fields) {
    next ??= field === "1" ? 1 : 0;
    if (field !== `${next++}` || next > MAX_SIDE + 2) return undefined;
  }
  return next === undefined ? undefined : next - 1;
}

function* firstColumn(table: Table, skipped: number): Generator<string | undefined> {
  let index = 0;
  for (const { fields } of table.rows()) if (index++ >= skipped) yield fields[0];
}

const isCorner = (name = ""): boolean => /^$|^(?:unnamed|index$|rows?$|y\W)/i.test(name);

/** The columns' names without the corner, if a heading leaves one over a column of row numbers. */
function pastCorner(heading: readonly string[], { fields }: Row): readonly string[] | undefined {
  if (heading.length === fields.length - 1) return heading;
  return heading.length === fields.length && isCorner(heading[0]) ? heading.slice(1) : undefined;
}

/** Whether the first row and the first column both count up, beside a corner. A row that is merely short does not. */
function hasBothLabels(table: Table): boolean {
  const [first, second, third] = table.rows();
  if (!first || !second || !(isCorner(first.fields[0]) || (third && first.fields.length > 1))) return false;
  return (
    countsTo(pastCorner(first.fields, second) ?? []) !== undefined && countsTo(firstColumn(table, 1)) !== undefined
  );
}

/**
 * Numbers that count up are labels where they cannot be cells: past 4, or beside an empty corner.
 * Throws a `GridplayError` where they can be both, as in a small map from pandas' `to_csv`, which counts from 0.
 */
export function findLabels(table: Table, title: Line | undefined): Labels {
  const [first, second] = table.rows();
  if (!first || table.isList || first.fields.length + (second?.fields.length ?? 0) < 3) {
    return { hasHeader: false, hasIndex: false, notes: [] };
  }
  const hasBoth = hasBothLabels(table);
  const across = second ? (countsTo(first.fields) ?? -1) : -1;
  const hasHeader = hasBoth || across > OBSTACLE;
  const down = first.fields.length > 1 ? (countsTo(firstColumn(table, hasHeader ? 1 : 0)) ?? -1) : -1;
  const heading = title ? splitTexts(title.untrimmed.replace(/^\||\|$/g, ""), table.separator, MAX_SIDE + 2) : [];
  const names = title && down >= 0 ? pastCorner(heading, first) : undefined;
  const areColumnsNamed = !!names && (names !== heading || names.every((name) => COLUMN_NAME.test(name)));
  const hasIndex = hasBoth || down > OBSTACLE || areColumnsNamed;

  const isFromPandas = (last: number, start?: string): boolean =>
    /[,;]/.test(table.separator) && start === "0" && last >= SHORTEST_DOUBT - 1;
  if (!hasHeader && isFromPandas(across, first.fields[0])) {
    throw badFile(
      `These may be cells, or the columns' numbers. If they are numbers, delete the row. ${AS_LISTS}`,
      first.number,
    );
  }
  const top = hasHeader ? (second as Row) : first;
  if (!hasIndex && ((names && second) || isFromPandas(down, top.fields[0]))) {
    const message = `The first column may be cells, or the rows' numbers. If they are numbers, delete it. ${AS_LISTS}`;
    throw badFile(message, top.number);
  }

  const notes = hasHeader ? [noteOn(first, "The row was taken for the columns' numbers, and left out.")] : [];
  if (hasIndex) notes.push("The first column was taken for the rows' numbers, and left out.");
  return { hasHeader, hasIndex, notes };
}
