import { isInteger, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { separatorIn, splitTexts, unwrapped, wholeNumbers } from "../../../core/reading/fields.ts";
import { type Line, readContent } from "../../../core/reading/lines.ts";
import { type Noted, titleNote, withNotes } from "../../../core/reading/notes.ts";
import type { TextInput } from "../../../core/reading/text.ts";
import { LONGEST_SIDE, SIDE } from "../rules/variants.ts";
import type { BotCleanInput, BotCleanOptions, BotCleanVariant } from "../types.ts";
import { type Picture, readRows } from "./rows.ts";

const SIZE_HINT = 'Other sizes need a second line, "height width".';

function fault(message: string, line?: number): GridplayError {
  return new GridplayError("bad-file", message, line);
}

function readPair({ text, number }: Line, meaning: string): [number, number] {
  const pair = wholeNumbers(text, 2);
  if (!pair) throw fault(`Expected ${meaning} as two whole numbers, not ${quote(text)}.`, number);
  return pair as [number, number];
}

function readSize(line: Line): [number, number] {
  const size = readPair(line, "the grid's height and width");
  if (size.every((side) => isInteger(side, 1, LONGEST_SIDE))) return size;
  const code = Math.max(...size) > LONGEST_SIDE ? "too-large" : "bad-file";
  throw new GridplayError(
    code,
    `Height and width go from 1 to ${LONGEST_SIDE}, not ${size.join(" by ")}.`,
    line.number,
  );
}

function readCells({ text, number }: Line): string {
  const bare = unwrapped(text);
  const cells = splitTexts(bare, separatorIn(bare), bare.length + 1)
    .join("")
    .replace(/\s+/g, "")
    .toLowerCase();
  const odd = /[^bdo-]/u.exec(cells)?.[0];
  if (!odd) return cells;
  const hint = /[–—]/.test(odd) ? " A word processor may have joined some dashes." : "";
  throw fault(`${quote(odd)} is no cell. A cell is b, d, - or o.${hint}`, number);
}

function read(input: TextInput): { board: string[]; picture: Picture; sized: boolean; notes: string[] } {
  const content = readContent(input, (text) => wholeNumbers(text, 2) !== undefined);
  const lines = content.lines();
  const first = lines.next().value;
  if (!first) throw fault("The input is empty. It starts with the bot's row and column.");
  const [row, col] = readPair(first, "the bot's row and column");
  let line = lines.next().value;
  const sizeLine = line && /^[+-]?\d/.test(unwrapped(line.text).replace(/^"/, "")) ? line : undefined;
  const [height, width] = sizeLine ? readSize(sizeLine) : [SIDE, SIDE];
  const hint = sizeLine ? `Line ${sizeLine.number} gives the size.` : SIZE_HINT;
  if (sizeLine) line = lines.next().value;

  const board: string[] = [];
  const rows: number[] = [];
  for (; line; line = lines.next().value) {
    if (board.length === height) throw fault(`The grid has ${height} rows, and this is one more. ${hint}`, line.number);
    const cells = readCells(line);
    if (cells.length !== width) throw fault(`This row has ${cells.length} cells, not ${width}. ${hint}`, line.number);
    board.push(cells);
    rows.push(line.number);
  }
  if (board.length < height) {
    throw fault(
      `The grid ends after ${board.length} of ${height} rows. ${hint}`,
      rows.at(-1) ?? (sizeLine ?? first).number,
    );
  }
  const picture = readRows(board, { row, col }, { position: first.number, rows });
  return { board, picture, sized: !!sizeLine, notes: content.titles.map(titleNote) };
}

/** Reads the input of any of the four games. Throws a `GridplayError` with the line and the cause. */
export function parseInput(input: TextInput): BotCleanInput & Noted {
  const { board, picture, notes } = read(input);
  return withNotes({ row: picture.bot[0], col: picture.bot[1], board }, notes);
}

/**
 * The options of the game that an input shows: large if it has a size line, partial if it has hidden cells,
 * stochastic if it has one dirty cell, and otherwise classic.
 */
export function optionsFromInput(input: TextInput): Partial<BotCleanOptions> & Noted {
  const { board, picture, sized, notes } = read(input);
  let variant: BotCleanVariant = picture.dirt.length === 1 ? "stochastic" : "classic";
  if (sized) variant = "large";
  if (picture.hidden.length > 0) variant = "partial";
  return withNotes({ variant, row: picture.bot[0], col: picture.bot[1], board }, notes);
}
