import { isInteger, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { counted } from "../../../core/contract/words.ts";
import { type Line, readLines, type TextInput } from "../../../core/reading/text.ts";
import { Grid, type GridOptions, storeOf } from "../handout/grid.ts";
import { MAX_SIDE } from "../rules/point.ts";
import { EMPTY, OBSTACLE } from "../types.ts";

type Lines = Generator<Line, undefined>;

const CODE = "bad-file";
const ZERO = 48;
// As spreadsheets and NumPy write a whole number: "1", 1. or 1.000e+00.
const DECIMAL = /^"?(\d(?:\.\d*)?(?:e[+-]?\d+)?)"?$/i;
const HEADER = /^(type|height|width|map)(?:\s+(.*))?$/i;

function tooLarge(what: string, line: number): GridplayError {
  return new GridplayError("too-large", `${what}, and a map has at most ${MAX_SIDE} by ${MAX_SIDE} cells.`, line);
}

function readSide(name: string, text: string, line: number): number {
  if (!/^\d+$/.test(text) || Number(text) === 0) {
    throw new GridplayError(CODE, `The ${name} must be a whole number above 0, not ${quote(text)}.`, line);
  }
  if (Number(text) > MAX_SIDE) throw tooLarge(`The ${name} is ${quote(Number(text))}`, line);
  return Number(text);
}

/** Reads up to the line `map`, whose number it returns too. */
function readHeader(first: Line, lines: Lines): { width: number; height: number; end: number } {
  const size: { width?: number; height?: number } = {};
  let end = first.number;
  for (let line: Line | undefined = first; line; line = lines.next().value) {
    end = line.number;
    const [, word, value = ""] = HEADER.exec(line.text) ?? [];
    const name = word?.toLowerCase();
    if (name === "map" && !value) {
      if (size.width && size.height) return { width: size.width, height: size.height, end };
      throw new GridplayError(CODE, `The header gives no ${size.height ? "width" : "height"}.`, end);
    }
    if (name === "width" || name === "height") {
      if (size[name]) throw new GridplayError(CODE, `The ${name} is given twice.`, end);
      size[name] = readSide(name, value, end);
    } else if (name !== "type") {
      throw new GridplayError(CODE, `Expected "height N", "width N" or "map", not ${quote(line.text)}.`, end);
    } else if (value.toLowerCase() !== "octile") {
      throw new GridplayError(CODE, `The type must be octile, not ${quote(value)}.`, end);
    }
  }
  throw new GridplayError(CODE, 'The file ends before the line "map".', end);
}

function readMovingAi(first: Line, lines: Lines): Uint8Array[] {
  const { width, height, end } = readHeader(first, lines);
  const rows: Uint8Array[] = [];
  let last = end;
  for (const { text, number } of lines) {
    last = number;
    if (rows.length === height) throw new GridplayError(CODE, `The height is ${height}, but the rows go on.`, number);
    const stray = /[^.GS@OTW]/u.exec(text);
    if (stray) {
      const kinds = "Open ground is . G or S, and an obstacle is @ O T or W.";
      throw new GridplayError(CODE, `Character ${stray.index + 1} is ${quote(stray[0])}. ${kinds}`, number);
    }
    if (text.length !== width) {
      throw new GridplayError(CODE, `The row has ${counted(text.length, "cell")}, and the width is ${width}.`, number);
    }
    const row = new Uint8Array(width);
    for (let x = 0; x < width; x++) row[x] = text[x] === "." || text[x] === "G" || text[x] === "S" ? EMPTY : OBSTACLE;
    rows.push(row);
  }
  if (rows.length === height) return rows;
  throw new GridplayError(
    CODE,
    `The map ends after ${counted(rows.length, "row")}, and the height is ${height}.`,
    last,
  );
}

/** A row's fields. The brackets of a printed list and a separator at the end are not part of it. */
function fieldsOf(text: string): string[] {
  let [start, end] = [0, text.length];
  while (start < end && /[[\s]/.test(text[start] as string)) start++;
  while (start < end && /[\],;\s]/.test(text[end - 1] as string)) end--;
  const bare = text.slice(start, end);
  // Digits with nothing between them are a cell each.
  const separator = /^\d*$/.test(bare) ? "" : /[,;]/.test(bare) ? /[,;]/ : /\s+/;
  return bare.split(separator, MAX_SIDE + 1);
}

function readValue(field: string, x: number, line: number): number {
  const value = field.length === 1 ? field.charCodeAt(0) - ZERO : Number(DECIMAL.exec(field.trim())?.[1]);
  if (isInteger(value, EMPTY, OBSTACLE)) return value;
  const kinds = "A cell is 0 (empty), 1 (gatherer), 2 (generator), 3 (resource) or 4 (obstacle).";
  throw new GridplayError(CODE, `Value ${x + 1} is ${quote(field.trim())}. ${kinds}`, line);
}

function readNumbers(first: Line, lines: Lines): Uint8Array[] {
  const rows: Uint8Array[] = [];
  for (let line: Line | undefined = first; line; line = lines.next().value) {
    const { text, number } = line;
    const fields = fieldsOf(text);
    if (fields.length === 0) continue;
    if (fields.length > MAX_SIDE) throw tooLarge("The row is too long", number);
    if (rows.length === MAX_SIDE) throw tooLarge("There are too many rows", number);
    const row = new Uint8Array(fields.length);
    for (let x = 0; x < row.length; x++) row[x] = readValue(fields[x] as string, x, number);
    const width = rows[0]?.length ?? row.length;
    if (row.length !== width) {
      throw new GridplayError(CODE, `The row has ${counted(row.length, "cell")}, and the first has ${width}.`, number);
    }
    rows.push(row);
  }
  return rows;
}

/**
 * Reads the handout's grid of numbers, or a Moving AI `.map` file. Give the grid to `findPath`, or its `toOptions()`
 * to the engine or a board. Throws a `GridplayError` with the line and the cause.
 */
export function parseMap(input: TextInput, options?: GridOptions): Grid {
  const lines = readLines(input);
  const first = lines.next().value;
  const rows = first ? (HEADER.test(first.text) ? readMovingAi : readNumbers)(first, lines) : [];
  if (!rows[0]) throw new GridplayError(CODE, "The map is empty.");
  const grid = new Grid(rows[0].length, rows.length, options);
  const { cells } = storeOf(grid);
  for (const [y, row] of rows.entries()) cells.set(row, y * grid.width);
  return grid;
}
