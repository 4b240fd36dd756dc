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
 * Reads a map of up to 4096 by 4096 cells. Give the grid to `findPath`, or its `toOptions()` to the engine or a board.
 *
 * - The handout's numbers are a line of 0 to 4 for each row, with tabs, spaces, commas, semicolons, bars or nothing
 *   between them. `1.0` and `1,0` are 1. A comma at the end of every row is an empty cell, and a tab is spacing.
 * - They may be nested lists from Python, NumPy, JSON, C or Java, wherever the lines wrap, or MATLAB's rows.
 * - A Moving AI `.map` has the lines `type octile`, `height`, `width` and `map`. In its rows `.`, `G` and `S` are open,
 *   and `@`, `O`, `T` and `W` are obstacles.
 *
 * Row and column numbers from pandas or R are left out where they cannot be cells: past 4, or beside an empty corner.
 * Where they could be either, the file is refused. So is one with a ragged row, an empty cell, an unknown value or a
 * printed `...`. The `GridplayError` has the line and the cause.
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
