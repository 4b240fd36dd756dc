import { type CellValue, EMPTY, GATHERER, GENERATOR, RESOURCE, type Terrain } from "../types.ts";
import { isOnGrid, type Point, type Size } from "./point.ts";

// The rules that the engine, the bots and the handout's functions share.

/** The letter of a step. */
export type Direction = "U" | "D" | "L" | "R";

export const WAIT = "W";
export const STUCK = "S";

/** How far from its generator a resource may lie, both ways. */
export const REACH = 3;

export function isDirection(letter: string): letter is Direction {
  return letter === "U" || letter === "D" || letter === "L" || letter === "R";
}

export function stepFrom({ x, y }: Point, letter: string): Point {
  return {
    x: letter === "L" ? x - 1 : letter === "R" ? x + 1 : x,
    y: letter === "U" ? y - 1 : letter === "D" ? y + 1 : y,
  };
}

/** Whether a cell of a state or a `Grid` holds an obstacle. */
export function isObstacle({ obstacles }: Terrain, { x, y }: Point): boolean {
  return obstacles.length > 0 && obstacles[y]?.[x] === "#";
}

/** Whether a gatherer may stand there: only the edge and obstacles stop it. */
export function isWalkable(terrain: Terrain, cell: Point): boolean {
  return isOnGrid(terrain, cell) && !isObstacle(terrain, cell);
}

/** The letter of a step closer, obstacles or not: along the `first` axis while that helps, then the other; `W` on arrival. */
export function letterToward(from: Point, to: Point, first: "x" | "y" = "x"): Direction | typeof WAIT {
  if (from.x !== to.x && (first === "x" || from.y === to.y)) return to.x > from.x ? "R" : "L";
  if (from.y !== to.y) return to.y > from.y ? "D" : "U";
  return WAIT;
}

/** The number of an open cell that may hold several things. A generator outlasts a visit; a resource covers a trail. */
export function occupancy(generator: boolean, resource: boolean, gathererOrTrail: boolean): CellValue {
  if (generator) return GENERATOR;
  if (resource) return RESOURCE;
  return gathererOrTrail ? GATHERER : EMPTY;
}

/** The free cells where a generator may put a resource, row by row. */
export function cellsNear(size: Size, centre: Point, isFree: (cell: Point) => boolean): Point[] {
  const cells: Point[] = [];
  for (let y = Math.max(0, centre.y - REACH); y <= Math.min(size.height - 1, centre.y + REACH); y++) {
    for (let x = Math.max(0, centre.x - REACH); x <= Math.min(size.width - 1, centre.x + REACH); x++) {
      const cell = { x, y };
      if (isFree(cell)) cells.push(cell);
    }
  }
  return cells;
}
