import { type QuoridorSquare, readSquare, squareName } from "../../rules/squares.ts";
import type { QuoridorAction } from "../../types.ts";

// A cell is y * 16 + x. A move is a cell (the pawn goes there), a cell plus HORIZONTAL or VERTICAL, or PASS.
// An edge between two cells has the number of the one-square fence that would close it.

export const ROW = 16;
export const CELLS = 256;
export const HORIZONTAL = 256;
export const VERTICAL = 512;
export const PASS = 768;
export const NO_MOVE = 1023;
/** More than any position has: 312 fences on 13 by 13, and the pawn's moves. */
export const MAX_MOVES = 320;

// The sides of a cell, as bits. Up is toward higher rows.
export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;

/** What to add to a cell to leave it by one side. */
export function offsetOf(side: number): number {
  return side === UP ? ROW : side === DOWN ? -ROW : side === LEFT ? -1 : 1;
}

/** The edge between two neighbouring cells. */
export function edgeBetween(one: number, other: number): number {
  return ((one ^ other) & 15 ? VERTICAL : HORIZONTAL) + Math.min(one, other);
}

/** From a wall's first edge to its second, and from each of its corners to the next. */
export function alongOf(wall: number): number {
  return wall < VERTICAL ? 1 : ROW;
}

/** From the cell that names an edge to the cell on its other side. */
export function acrossOf(edge: number): number {
  return edge < VERTICAL ? ROW : 1;
}

export function isWall(move: number): boolean {
  return move >= HORIZONTAL && move < PASS;
}

export function encode(action: QuoridorAction): number {
  if (action === "pass") return PASS;
  const { x, y, orientation } = readSquare(action) as QuoridorSquare;
  return y * ROW + x + (orientation === "h" ? HORIZONTAL : orientation === "v" ? VERTICAL : 0);
}

export function decode(move: number): QuoridorAction {
  return move === PASS ? "pass" : squareName(move & 15, (move >> 4) & 15) + ["", "h", "v"][move >> 8];
}
