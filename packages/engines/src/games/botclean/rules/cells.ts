import { isInteger, quote } from "../../../core/contract/checks.ts";
import type { BotCleanCell, BotCleanMove } from "../types.ts";

export interface Size {
  readonly height: number;
  readonly width: number;
}

export const MOVES: readonly BotCleanMove[] = ["UP", "DOWN", "LEFT", "RIGHT", "CLEAN"];

export function isMove(value: unknown): value is BotCleanMove {
  return MOVES.includes(value as BotCleanMove);
}

export function notAMove(value: unknown): string {
  return `${quote(value)} is not a move. The moves are ${MOVES.join(", ")}.`;
}

export function isCell(value: unknown, { height, width }: Size): value is BotCleanCell {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    isInteger(value[0], 0, height - 1) &&
    isInteger(value[1], 0, width - 1)
  );
}

/** Every cell, in reading order. */
export function allCells({ height, width }: Size): BotCleanCell[] {
  return Array.from({ length: height * width }, (_, index) => [Math.floor(index / width), index % width]);
}

export function readingOrder(a: BotCleanCell, b: BotCleanCell): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** How many steps apart two cells are. */
export function distance(a: BotCleanCell, b: BotCleanCell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

export function holds(cells: readonly BotCleanCell[], cell: BotCleanCell): boolean {
  return cells.some((other) => distance(other, cell) === 0);
}

/** Whether `cell` is `from` or one of its 8 neighbours: all that the bot sees in the partial game. */
export function isAround(from: BotCleanCell, cell: BotCleanCell): boolean {
  return Math.abs(from[0] - cell[0]) <= 1 && Math.abs(from[1] - cell[1]) <= 1;
}

/** Where a move leads, on the grid or off it. */
export function cellAfter([row, col]: BotCleanCell, move: BotCleanMove): BotCleanCell {
  return [
    row + Number(move === "DOWN") - Number(move === "UP"),
    col + Number(move === "RIGHT") - Number(move === "LEFT"),
  ];
}

/** The next move that gets a cell cleaned: up or down first, then sideways, then CLEAN (C3). */
export function moveToward(from: BotCleanCell, to: BotCleanCell): BotCleanMove {
  if (from[0] !== to[0]) return to[0] < from[0] ? "UP" : "DOWN";
  if (from[1] !== to[1]) return to[1] < from[1] ? "LEFT" : "RIGHT";
  return "CLEAN";
}

/** The cell fewest steps away; of equals, the first in reading order. */
export function nearestOf(from: BotCleanCell, cells: readonly BotCleanCell[]): BotCleanCell | undefined {
  let best = cells[0];
  for (const cell of cells) {
    if (best && (distance(from, cell) - distance(from, best) || readingOrder(cell, best)) < 0) best = cell;
  }
  return best;
}
