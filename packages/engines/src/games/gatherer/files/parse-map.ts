import { ensure } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { badFile, readContent } from "../../../core/reading/lines.ts";
import { type Noted, titleNote, withNotes } from "../../../core/reading/notes.ts";
import { decodeText, type TextInput } from "../../../core/reading/text.ts";
import { Grid, type GridOptions, storeOf } from "../handout/grid.ts";
import { FORMATS } from "./faults.ts";
import { isMovingAi, readMovingAi } from "./moving-ai.ts";
import { isNumbers, readNumbers } from "./numbers.ts";
import { isPgm } from "./pgm.ts";

function textOf(input: TextInput): string {
  ensure(
    !isPgm(input),
    "bad-file",
    "This is a PGM picture. A robot's map is read with its .yaml file, by parseRosMap.",
  );
  try {
    return decodeText(input);
  } catch (thrown) {
    if (thrown instanceof GridplayError && thrown.code === "bad-encoding") thrown.message += ` ${FORMATS}`;
    throw thrown;
  }
}

/**
 * Reads the handout's grid of numbers, or a Moving AI `.map` file. Give the grid to `findPath`, or its `toOptions()`
 * to the engine or a board. Throws a `GridplayError` with the line and the cause.
 */
export function parseMap(input: TextInput, options?: GridOptions): Grid & Noted {
  const content = readContent(textOf(input), (text) => isMovingAi(text) || isNumbers(text));
  const first = content.lines().next().value;
  const { rows, notes } =
    first && isMovingAi(first.text)
      ? { rows: readMovingAi(content.lines()), notes: content.titles.map(titleNote) }
      : readNumbers(content);
  if (!rows[0]?.length) throw badFile(`The map is empty. ${FORMATS}`);
  const grid = new Grid(rows[0].length, rows.length, options);
  const { cells } = storeOf(grid);
  for (const [y, row] of rows.entries()) cells.set(row, y * grid.width);
  return withNotes(grid, notes);
}
