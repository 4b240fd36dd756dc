import { type CostGrid, isTerrain, type PathOptions, readCosts, readPathOptions } from "../maps/costs.ts";
import type { GridData } from "../maps/types.ts";
import { ensureOnGrid } from "../rules/cells.ts";
import { Point } from "../rules/point.ts";
import { isObstacle } from "../rules/rules.ts";
import { obstacleRow } from "../rules/terrain.ts";
import { EMPTY, OBSTACLE, type Terrain } from "../types.ts";
import { JumpSearch } from "./jump-search.ts";

/** A shortest path. */
export interface FoundPath {
  /** Every cell of it, both ends included. */
  readonly path: Point[];
  /** Its length. */
  readonly cost: number;
  /** How many cells the search expanded. It jumps over the cells in between. */
  readonly explored: number;
}

/** Fills in the cells between turns, which lie on straight or diagonal lines. */
function walk(turns: readonly Point[]): Pick<FoundPath, "path" | "cost"> {
  let { x, y } = turns[0] as Point;
  let diagonals = 0;
  const path = [new Point(x, y)];
  for (const turn of turns) {
    const dx = Math.sign(turn.x - x) | 0;
    const dy = Math.sign(turn.y - y) | 0;
    if (dx && dy) diagonals += Math.abs(turn.x - x);
    while (x !== turn.x || y !== turn.y) {
      x += dx;
      y += dy;
      path.push(new Point(x, y));
    }
  }
  return { path, cost: path.length - 1 - diagonals + diagonals * Math.SQRT2 };
}

/** It is made afresh for each search, since an app may write into its array. */
function toTerrain({ grid, costOf }: CostGrid): Terrain {
  const { width, height } = grid;
  const cells = new Uint8Array(width);
  const obstacles = Array.from({ length: height }, (_, y) => {
    const { values, start } = grid.row(y);
    for (let x = 0; x < width; x++) cells[x] = costOf(values[start + x] as number) ? EMPTY : OBSTACLE;
    return obstacleRow(grid, cells, 0);
  });
  return { width, height, obstacles };
}

/**
 * A shortest path on a `Grid`, in a state or in your own numbers, or null if there is none. It is a jump point search,
 * which does not weigh the costs of cells: `traceSearch` does. It reads your numbers anew at each call, since you may
 * have written into them. Throws a `GridplayError` for an end that is off the grid.
 */
export function findPath(
  grid: Terrain | GridData,
  from: Point,
  to: Point,
  options: PathOptions = {},
): FoundPath | null {
  const { diagonal } = readPathOptions(options);
  const terrain = isTerrain(grid) ? grid : toTerrain(readCosts(grid, options));
  ensureOnGrid(terrain, from);
  ensureOnGrid(terrain, to);
  if (isObstacle(terrain, from) || isObstacle(terrain, to)) return null;
  const search = new JumpSearch(terrain, to, diagonal);
  const turns = search.run(from);
  return turns && { ...walk(turns), explored: search.explored };
}
