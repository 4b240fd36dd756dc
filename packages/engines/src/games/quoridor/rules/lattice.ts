import type { Seat } from "../../../core/contract/engine.ts";
import type { QuoridorState } from "../types.ts";
import { goalOf, type QuoridorSquare, readSquare, squareName, wallLength } from "./squares.ts";

// The board at twice its resolution: squares, the grooves between them and the grooves' crossings are all points.
// A wall fills its points, so overlapping and crossing are the same fault, and a step is open if its groove is.

/** Each point is `OFF_BOARD`, `OPEN` or `WALLED`. */
export type Lattice = Uint8Array;

export const OFF_BOARD = 0;
export const OPEN = 1;
export const WALLED = 2;
export const ROW = 32;
/** From a square to its four grooves. Twice as far is the neighbouring square. */
export const DIRECTIONS: readonly number[] = [32, -32, -1, 1];

export function pointOf(name: string | undefined): number {
  const { x, y } = readSquare(name) as QuoridorSquare;
  return (2 * y + 1) * ROW + 2 * x + 1;
}

const coordinate = (point: number, axis: "x" | "y"): number => (axis === "x" ? point % ROW : point / ROW) >> 1;

export function nameOf(point: number): string {
  return squareName(coordinate(point, "x"), coordinate(point, "y"));
}

export function wallPoints(state: QuoridorState, wall: string): number[] {
  const [across, along] = wall.endsWith("h") ? [ROW, 1] : [1, ROW];
  const first = pointOf(wall) + across;
  return wallLength(state) === 1 ? [first] : [first, first + along, first + 2 * along];
}

export function latticeOf(state: QuoridorState): Lattice {
  const lattice = new Uint8Array(ROW * ROW);
  for (let row = 1; row < 2 * state.height; row++) lattice.fill(OPEN, row * ROW + 1, row * ROW + 2 * state.width);
  for (const wall of state.walls) for (const point of wallPoints(state, wall)) lattice[point] = WALLED;
  return lattice;
}

/** The points of a shortest way from a seat's pawn to its goal, both included. Empty if there is none. */
export function findWay(state: QuoridorState, lattice: Lattice, seat: Seat): number[] {
  const { axis, line } = goalOf(state, seat);
  const start = pointOf(state.pawns[seat - 1]);
  const cameFrom = new Map([[start, 0]]);
  // A Map's iterator reaches the entries that are added on the way, so the map is the queue too.
  for (const point of cameFrom.keys()) {
    if (coordinate(point, axis) === line) {
      const way: number[] = [];
      for (let at = point; at; at = cameFrom.get(at) as number) way.unshift(at);
      return way;
    }
    for (const step of DIRECTIONS) {
      if (lattice[point + step] === OPEN && !cameFrom.has(point + 2 * step)) cameFrom.set(point + 2 * step, point);
    }
  }
  return [];
}
