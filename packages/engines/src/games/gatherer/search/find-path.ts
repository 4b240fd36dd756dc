import { ensure, ensureKnownOptions, quote } from "../../../core/contract/checks.ts";
import { readGrid } from "../maps/read-grid.ts";
import { toTerrain } from "../maps/to-terrain.ts";
import type { GridData } from "../maps/types.ts";
import { ensureOnGrid } from "../rules/cells.ts";
import { Point } from "../rules/point.ts";
import { isObstacle } from "../rules/rules.ts";
import type { Terrain } from "../types.ts";
import { JumpSearch } from "./jump-search.ts";

/** How `findPath` may move. */
export interface PathOptions {
  /** Allows 8 neighbours in place of 4. A diagonal step costs the square root of 2, and cuts no corner. */
  readonly diagonal?: boolean;
  /** In your own numbers: the least that blocks. By default those above the middle of the grid's scale do. */
  readonly occupiedFrom?: number;
  /** In your own numbers: lets the path cross cells that hold -1 or NaN. By default they block. */
  readonly allowUnknown?: boolean;
}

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

function isTerrain(grid: Terrain | GridData): grid is Terrain {
  return Array.isArray((grid as Terrain | undefined)?.obstacles);
}

/**
 * A shortest path on a `Grid`, in a state or in your own numbers, or null if there is none. Only obstacles block, and
 * nothing is changed. Throws a `GridplayError` for an end that is off the grid.
 */
export function findPath(
  grid: Terrain | GridData,
  from: Point,
  to: Point,
  options: PathOptions = {},
): FoundPath | null {
  ensureKnownOptions(options, ["diagonal", "occupiedFrom", "allowUnknown"]);
  const { diagonal = false, allowUnknown = false, occupiedFrom } = options;
  for (const [name, flag] of Object.entries({ diagonal, allowUnknown })) {
    ensure(typeof flag === "boolean", "bad-options", `${name} must be true or false, not ${quote(flag)}.`);
  }
  const isLevel = occupiedFrom === undefined || (typeof occupiedFrom === "number" && !Number.isNaN(occupiedFrom));
  ensure(isLevel, "bad-options", `occupiedFrom must be a number, not ${quote(occupiedFrom)}.`);
  const terrain = isTerrain(grid) ? grid : toTerrain(readGrid(grid), { occupiedFrom, allowUnknown });
  ensureOnGrid(terrain, from);
  ensureOnGrid(terrain, to);
  if (isObstacle(terrain, from) || isObstacle(terrain, to)) return null;
  const search = new JumpSearch(terrain, to, diagonal);
  const turns = search.run(from);
  return turns && { ...walk(turns), explored: search.explored };
}
