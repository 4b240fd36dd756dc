import { isInteger, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { distance, type Size } from "../rules/cells.ts";
import { LONGEST_SIDE, SIDE } from "../rules/variants.ts";
import type { BotCleanCell } from "../types.ts";

/** What a grid in the input format shows. Its lists are in reading order. */
export interface Picture extends Size {
  readonly bot: BotCleanCell;
  readonly dirt: readonly BotCleanCell[];
  readonly hidden: readonly BotCleanCell[];
}

/** Where the bot is said to be. What is left out comes from the grid's `b`, or else is 0. */
export interface Position {
  readonly row?: unknown;
  readonly col?: unknown;
}

/** The lines of a file that hold the position and each row. */
export interface SourceLines {
  readonly position: number;
  readonly rows: readonly number[];
}

function fault(message: string, line?: number): GridplayError {
  return new GridplayError(line === undefined ? "bad-board" : "bad-file", message, line);
}

function scan(board: unknown, lines?: SourceLines): Size & Record<"b" | "d" | "o", BotCleanCell[]> {
  if (!Array.isArray(board) || !isInteger(board.length, 1, LONGEST_SIDE)) {
    throw fault(`A board is a list of 1 to ${LONGEST_SIDE} rows, not ${quote(board)}.`);
  }
  const found = { height: board.length, width: board[0]?.length, b: [], d: [], o: [] } as ReturnType<typeof scan>;
  for (const [row, cells] of board.entries()) {
    const line = lines?.rows[row];
    if ((typeof cells !== "string" && !Array.isArray(cells)) || !isInteger(cells.length, 1, LONGEST_SIDE)) {
      throw fault(`Row ${row} must have 1 to ${LONGEST_SIDE} cells, and is ${quote(cells)}.`, line);
    }
    for (const [col, mark] of [...cells].entries()) {
      if (mark === "b" || mark === "d" || mark === "o") found[mark as "b" | "d" | "o"].push([row, col]);
      else if (mark !== "-") throw fault(`Row ${row} holds ${quote(mark)}. A cell is b, d, - or o.`, line);
    }
    if (cells.length !== found.width) {
      throw fault(`Row ${row} has ${cells.length} cells, but row 0 has ${found.width}.`, line);
    }
  }
  return found;
}

/** Reads a grid, and refuses one that is ragged or that disagrees with the bot's position. */
export function readRows(board: unknown, position: Position, lines?: SourceLines): Picture {
  const { height, width, b: bots, d: dirt, o: hidden } = scan(board, lines);
  const { row = bots[0]?.[0] ?? 0, col = bots[0]?.[1] ?? 0 } = position;
  const where = `${quote(row)} ${quote(col)}`;
  if (!isInteger(row, 0, height - 1) || !isInteger(col, 0, width - 1)) {
    throw fault(`The bot's position, ${where}, is not on the ${height} by ${width} grid.`, lines?.position);
  }
  const bot = [row, col] as const;
  const stray = bots.find((cell) => distance(cell, bot) > 0);
  if (stray) throw fault(`The bot is at ${where}, but there is a b at ${stray.join(" ")}.`, lines?.rows[stray[0]]);
  if (hidden[0] && (height !== SIDE || width !== SIDE)) {
    throw fault("Only the 5 by 5 partial game has hidden cells (o).", lines?.rows[hidden[0][0]]);
  }
  return { height, width, bot, dirt, hidden };
}
