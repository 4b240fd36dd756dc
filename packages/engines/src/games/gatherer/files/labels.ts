import { splitTexts } from "../../../core/reading/fields.ts";
import type { Line } from "../../../core/reading/lines.ts";
import { noteOn } from "../../../core/reading/notes.ts";
import type { Row, Table } from "../../../core/reading/table.ts";
import { MAX_SIDE } from "../rules/point.ts";
import { OBSTACLE } from "../types.ts";

/** Whether a table numbers its columns and its rows, as pandas and R do. */
export interface Labels {
  readonly hasHeader: boolean;
  readonly hasIndex: boolean;
  readonly notes: readonly string[];
}

/** Fewer cells than this count up by chance too often to be worth a note. */
const SHORTEST_DOUBT = 3;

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

/** The columns' names without the corner, if a heading leaves one over a column of row numbers. */
function pastCorner(heading: readonly string[], { fields }: Row): readonly string[] | undefined {
  if (heading.length === fields.length - 1) return heading;
  return heading.length === fields.length && /^$|^(?:unnamed|index$|rows?$|y\W)/i.test(heading[0] as string)
    ? heading.slice(1)
    : undefined;
}

/** Numbers that count up are labels where they cannot be cells: past 4, or beside an empty corner. */
export function findLabels(table: Table, title: Line | undefined): Labels {
  const [first, second] = table.rows();
  if (!first || first.fields.length + (second?.fields.length ?? 0) < 3) {
    return { hasHeader: false, hasIndex: false, notes: [] };
  }
  const named = title && splitTexts(title.untrimmed.replace(/^\||\|$/g, ""), table.separator, MAX_SIDE + 2);
  const cornered = second && pastCorner(first.fields, second);
  const hasBoth = !!cornered && countsTo(cornered) !== undefined && countsTo(firstColumn(table, 1)) !== undefined;

  const across = countsTo(first.fields) ?? -1;
  const hasHeader = hasBoth || (!!second && across > OBSTACLE);
  const down = first.fields.length > 1 ? (countsTo(firstColumn(table, hasHeader ? 1 : 0)) ?? -1) : -1;
  const hasIndex = hasBoth || down > OBSTACLE || (down >= 0 && !!named && !!pastCorner(named, first));

  const notes: string[] = [];
  if (hasHeader) notes.push(noteOn(first, "The row was taken for the columns' numbers, and left out."));
  else if (second && across >= 0 && first.fields.length >= SHORTEST_DOUBT) {
    notes.push(noteOn(first, "The row was read as cells. If it numbers the columns, delete it."));
  }
  if (hasIndex) notes.push("The first column was taken for the rows' numbers, and left out.");
  else if (down >= SHORTEST_DOUBT - 1) {
    notes.push("The first column was read as cells. If it numbers the rows, delete it.");
  }
  return { hasHeader, hasIndex, notes };
}
