import { isInteger, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { separatorIn, splitTexts, unwrapped, wholeNumbers } from "../../../core/reading/fields.ts";
import { badFile, type Line, readContent } from "../../../core/reading/lines.ts";
import { hasBrackets, listRows } from "../../../core/reading/lists.ts";
import { type Noted, titleNote, withNotes } from "../../../core/reading/notes.ts";
import type { TextInput } from "../../../core/reading/text.ts";
import { LONGEST_SIDE, SIDE } from "../rules/variants.ts";
import type { BotCleanInput, BotCleanOptions, BotCleanVariant } from "../types.ts";
import { type Picture, readRows } from "./rows.ts";

const SIZE_HINT = 'Other sizes need a second line, "height width".';

function readPair({ text, number }: Line, meaning: string): [number, number] {
  const pair = wholeNumbers(text, 2);
  if (!pair) throw badFile(`Expected ${meaning} as two whole numbers, not ${quote(text)}.`, number);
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

type WrittenRow = Pick<Line, "text" | "number">;

/** The grid's rows as Python prints a list of strings, or lists of letters, wherever it wraps them. */
function* listedRows(lines: Iterable<Line>, width: number): Generator<WrittenRow, undefined> {
  for (const { number, fields } of listRows(lines, LONGEST_SIDE + 1)) {
    const areLetters = width > 1 && fields.every(({ length }) => length <= 1);
    for (const text of areLetters ? [fields.join("")] : fields) yield { text, number };
  }
}

function readCells({ text, number }: WrittenRow): string {
  const bare = unwrapped(text);
  const cells = splitTexts(bare, separatorIn(bare), bare.length + 1)
    .join("")
    .replace(/\s+/g, "")
    .toLowerCase();
  const odd = /[^bdo-]/u.exec(cells)?.[0];
  if (!odd) return cells;
  const hint = /[–—]/.test(odd) ? " A word processor may have joined some dashes." : "";
  throw badFile(`${quote(odd)} is no cell. A cell is b, d, - or o.${hint}`, number);
}

function read(input: TextInput): { board: string[]; picture: Picture; sized: boolean; notes: string[] } {
  const content = readContent(input, (text) => wholeNumbers(text, 2) !== undefined);
  const lines = content.lines();
  const first = lines.next().value;
  if (!first) throw badFile("The input is empty. It starts with the bot's row and column.");
  const [row, col] = readPair(first, "the bot's row and column");
  const second = lines.next().value;
  const sizeLine = second && /^[+-]?\d/.test(unwrapped(second.text).replace(/^"/, "")) ? second : undefined;
  const [height, width] = sizeLine ? readSize(sizeLine) : [SIDE, SIDE];
  const hint = sizeLine ? `Line ${sizeLine.number} gives the size.` : SIZE_HINT;
  const top = sizeLine ? lines.next().value : second;
  const grid = top ? content.lines(top.number) : [];

  const board: string[] = [];
  const rows: number[] = [];
  for (const line of top && hasBrackets(top.text) ? listedRows(grid, width) : grid) {
    if (board.length === height)
      throw badFile(`The grid has ${height} rows, and this is one more. ${hint}`, line.number);
    const cells = readCells(line);
    if (cells.length !== width) throw badFile(`This row has ${cells.length} cells, not ${width}. ${hint}`, line.number);
    board.push(cells);
    rows.push(line.number);
  }
  if (board.length < height) {
    throw badFile(
      `The grid ends after ${board.length} of ${height} rows. ${hint}`,
      rows.at(-1) ?? (sizeLine ?? first).number,
    );
  }
  const picture = readRows(board, { row, col }, { position: first.number, rows });
  return { board, picture, sized: !!sizeLine, notes: content.titles.map(titleNote) };
}

/**
 * Reads the input of any of the four games. The first line is the bot's row and column. A second line may give the
 * height and width, up to 50, and without it the grid is 5 by 5. In the rows, `b` is the bot, `d` dirt, `-` clean and
 * `o` out of sight. Cells may be capitals, be parted by spaces, tabs, commas or semicolons, or stand in Python's lists.
 *
 * Throws a `GridplayError` with the line for a ragged or short grid, or a position that is off it or disagrees with its
 * `b`.
 */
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
