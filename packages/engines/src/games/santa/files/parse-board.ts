import { quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { type Line, readLines, type TextInput } from "../../../core/reading/text.ts";
import { checkNames, checkSize, checkStation } from "../options.ts";
import { MAX_SIZE, type Size } from "../rules/rules.ts";
import type { BoardFile, Position, Station } from "../types.ts";

const BAD = "bad-file";
const TOO_LARGE = "too-large";

/** Drops the empty fields that a spreadsheet leaves at the end of a short row. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function unquote(field: string): string {
  return field.trim().replace(/^"(.*)"$/, "$1");
}

/** Exactly `count` whole numbers with one kind of separator, so that the decimal comma in `1;2,5` is never one. */
function wholeNumbers(line: string, count: number): number[] | undefined {
  const text = withoutPadding(line);
  const separator = [";", ","].find((mark) => text.includes(mark)) ?? /\s+/;
  const fields = text.split(separator, count + 1).map(unquote);
  return fields.length === count && fields.every((field) => /^[-+]?\d+$/.test(field))
    ? fields.map((field) => Number(field) || 0)
    : undefined;
}

function readSize(text: string): Size {
  const numbers = wholeNumbers(text.replace(/[x×]/i, " "), 2);
  if (numbers) return checkSize(numbers[0], numbers[1], Math.max(...numbers) > MAX_SIZE ? TOO_LARGE : BAD);
  throw new GridplayError(BAD, `Expected the numbers of rows and columns, such as "8 8", not ${quote(text)}.`);
}

// A comma, or a semicolon that does not end an HTML entity.
const LIST_MARK = /,|(?<!&#?\w{1,8});/;

/** Spaces separate names, as in the handout. Commas or semicolons do where they stand between all of the names. */
function splitNames(line: string, most: number): string[] {
  const text = /&#?\w{1,8};$/.test(line) ? line : withoutPadding(line);
  const fields = text.split(LIST_MARK, most);
  if (!fields.some((field) => /\s/.test(field.trim()))) return fields.map(unquote);
  // `Mary Ann, Bob` and `"Mary Ann" Bob` are hardly meant as the three names that the handout would read.
  const hasLooseMark = fields.some((field) => field !== field.trim());
  if (hasLooseMark || /(?:^|[\s,;])"[^"\s]+\s[^"]*"(?![^\s,;])/.test(text)) {
    throw new GridplayError(
      BAD,
      `The names in ${quote(line)} are unclear. Give each as one word, with spaces between.`,
    );
  }
  return text.split(/\s+/, most);
}

function readNames(line: string, { xsize, ysize }: Size): string[] {
  if (wholeNumbers(line, 3)) {
    throw new GridplayError(BAD, `Expected the players' names, but ${quote(line)} looks like a station.`);
  }
  const squares = xsize * ysize;
  const names = splitNames(line, squares + 1);
  if (names.length > squares) throw new GridplayError(BAD, `There are more players than the ${squares} squares.`);
  return checkNames(names, squares);
}

function readStation(text: string, size: Size, taken: Set<number>): Station {
  const numbers = wholeNumbers(text, 3);
  if (numbers) return checkStation(size, { x: numbers[0], y: numbers[1], bikes: numbers[2] }, taken);
  throw new GridplayError(BAD, `Expected a station as three whole numbers, x,y,bikes, not ${quote(text)}.`);
}

/** Runs a reader on a line, and puts the line's number on what it throws. */
function onLine<Value>(line: Line, read: (text: string) => Value): Value {
  try {
    // A spreadsheet may have saved the whole line as one quoted cell.
    return read(line.text.replace(/^"([^"]*)"[,;\s]*$/, "$1").trim());
  } catch (error) {
    if (!(error instanceof GridplayError)) throw error;
    throw new GridplayError(error.code === TOO_LARGE ? TOO_LARGE : BAD, error.message, line.number);
  }
}

/**
 * Reads a board file: the size, the names, then a station on each line. The result serves as the engine's options.
 * Throws a `GridplayError` with the line and the cause.
 */
export function parseBoardFile(input: TextInput): BoardFile {
  let size: Size | undefined;
  let players: string[] | undefined;
  let last = 0;
  const stations: Station[] = [];
  const taken = new Set<number>();
  for (const line of readLines(input)) {
    if (!withoutPadding(line.text)) continue;
    const board = size;
    if (!board) size = onLine(line, readSize);
    else if (!players) players = onLine(line, (text) => readNames(text, board));
    else stations.push(onLine(line, (text) => readStation(text, board, taken)));
    last = line.number;
  }
  if (!size) throw new GridplayError(BAD, `The file is empty. It should start with a size, such as "8 8".`, 1);
  if (!players) throw new GridplayError(BAD, "The players' names are missing.", last + 1);
  return { ...size, players, stations };
}

/** Reads a square as a person types it: `2 3`, `2,3`, `(2, 3)` or `[2, 3]`. */
export function parseSquare(text: string): Position {
  const numbers = wholeNumbers(
    text
      .trim()
      .replace(/^[([](.*)[)\]]$/, "$1")
      .trim(),
    2,
  );
  if (numbers) return numbers as [number, number];
  throw new GridplayError("bad-action", `A move is a row and a column, such as "2 3", not ${quote(text)}.`);
}
