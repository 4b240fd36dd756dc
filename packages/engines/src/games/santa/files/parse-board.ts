import { quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { type Separator, separatorIn, unwrapped, wholeNumbers } from "../../../core/reading/fields.ts";
import { badFile, type Content, type Line, readContent } from "../../../core/reading/lines.ts";
import { type Noted, noteOn, titleNote, withNotes } from "../../../core/reading/notes.ts";
import type { TextInput } from "../../../core/reading/text.ts";
import { checkNames, checkSize, checkStation } from "../options.ts";
import { MAX_SIZE, type Size } from "../rules/rules.ts";
import type { BoardFile, Position, Station } from "../types.ts";
import { splitNames } from "./names.ts";

const BAD = "bad-file";
const TOO_LARGE = "too-large";
/** What people write before a line's values, such as `Players:` or `Board size =`. */
const LABEL =
  /^"?(?!santa:)(?:\p{L}{2,20}(?: \p{L}{2,20})? ?[:=]"?(?:[\s,;]+|$)|(?:players|names|size|stations?)[:=])/iu;
/** The heading of the stations' columns. */
const COLUMNS = /^\W*(?:x|row)\w*\W+(?:y|col)\w*\W+\p{L}[^\d]*$/iu;
/** A row of what `draw_board()` prints. */
const PICTURE_ROW = /^(?=.*-)[-BPS]{2,}$/;

function sizeIn(text: string): number[] | undefined {
  return wholeNumbers(text.replace(LABEL, "").replace(/[x×]/i, " "), 2);
}

function readSize(text: string, content: Content): Size {
  const numbers = sizeIn(text);
  if (numbers) return checkSize(numbers[0], numbers[1], Math.max(...numbers) > MAX_SIZE ? TOO_LARGE : BAD);
  const [, second, third] = content.lines();
  if ([text, second?.text, third?.text].some((line) => PICTURE_ROW.test(line ?? ""))) {
    const parts = "the size, the names and the stations";
    throw badFile(`This is a picture of a board, as draw_board() prints it, not a board file, which has ${parts}.`);
  }
  throw badFile(`Expected the numbers of rows and columns, such as "8 8", not ${quote(text)}.`);
}

function readNames(line: Line, { xsize, ysize }: Size, separator: Separator, notes: string[]): string[] {
  if (wholeNumbers(line.text, 3)) {
    throw badFile(`Expected the players' names, but ${quote(line.text)} looks like a station.`);
  }
  if (/^\W*x\W+y\W+bikes?\W*$/i.test(line.text.slice(0, 100))) {
    throw badFile(`Expected the players' names, but ${quote(line.text)} is the stations' heading.`);
  }
  const squares = xsize * ysize;
  const text = /^"[^"]*"[\s,;]*$/.test(line.text) ? unwrapped(line.text) : line.text;
  const [label = ""] = LABEL.exec(text) ?? [];
  const names = splitNames(text.slice(label.length), separator, squares + 1);
  if (names.length > squares) throw badFile(`There are more players than the ${squares} squares.`);
  if (label) notes.push(noteOn(line, `${quote(label.trim())} was taken for a label, not a name.`));
  if (line.comment) notes.push(noteOn(line, `${quote(line.comment)} was taken for a comment, not for names.`));
  return checkNames(names, squares);
}

function readStation(text: string, size: Size, taken: Set<number>): Station {
  const numbers = wholeNumbers(text.replace(LABEL, ""), 3);
  if (numbers) return checkStation(size, { x: numbers[0], y: numbers[1], bikes: numbers[2] }, taken);
  throw badFile(`Expected a station as three whole numbers, x,y,bikes, not ${quote(text)}.`);
}

/** Runs a reader, and puts the line's number on what it throws. */
function onLine<Value>(line: Line, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof GridplayError)) throw error;
    throw new GridplayError(error.code === TOO_LARGE ? TOO_LARGE : BAD, error.message, line.number);
  }
}

function* withoutLoneLabels(lines: Iterable<Line>): Generator<Line, undefined> {
  for (const line of lines) if (line.text.replace(LABEL, "")) yield line;
}

/**
 * Reads a board file: the rows and columns, the names, then a station on each line as `x,y,bikes`. The result serves as the
 * engine's options. Commas, semicolons, spaces or tabs separate the numbers, and a line uses only one of these. A label such
 * as `Players:` and a heading over the stations are skipped.
 *
 * Names are separated in the same ways. A name in quotes may hold a space. So may any name, if the line has the same
 * separator as the first line, or has three or more names between commas or semicolons. A word that is hardly a name, such
 * as `//` or `and`, needs quotes.
 *
 * Throws a `GridplayError` with the line and the cause, such as a station that is off the board or listed twice, names that
 * can be split in two ways, or a side over 1000.
 */
export function parseBoardFile(input: TextInput): BoardFile & Noted {
  const content = readContent(input, (text) => sizeIn(text) !== undefined);
  const notes = content.titles.map(titleNote);
  const lines = withoutLoneLabels(content.lines());

  const first = lines.next().value;
  if (!first) throw badFile(`The file is empty. It should start with a size, such as "8 8".`, 1);
  const size = onLine(first, () => readSize(first.text, content));
  const second = lines.next().value;
  if (!second) throw badFile("The players' names are missing.", first.number + 1);
  const separator = content.separator ?? separatorIn(first.untrimmed);
  const players = onLine(second, () => readNames(second, size, separator, notes));

  const stations: Station[] = [];
  const taken = new Set<number>();
  for (const line of lines) {
    if (stations.length === 0 && COLUMNS.test(line.text.slice(0, 100))) continue;
    stations.push(onLine(line, () => readStation(line.text, size, taken)));
  }
  return withNotes({ ...size, players, stations }, notes);
}

/** Reads a square as a person types it: `2 3`, `2,3`, `(2, 3)` or `[2, 3]`. */
export function parseSquare(text: string): Position {
  const numbers = wholeNumbers(text, 2);
  if (numbers) return numbers as [number, number];
  throw new GridplayError("bad-action", `A move is a row and a column, such as "2 3", not ${quote(text)}.`);
}
