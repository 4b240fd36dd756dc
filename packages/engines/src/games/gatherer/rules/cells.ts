import { quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { type CellValue, type GathererState, OBSTACLE } from "../types.ts";
import { keysOf } from "./places.ts";
import { formatPoint, isOnGrid, keyOf, type Point, type Size } from "./point.ts";
import { isObstacle, occupancy } from "./rules.ts";
import { isOnTrail } from "./trail.ts";

export function ensureOnGrid(size: Size, point: Point): void {
  if (isOnGrid(size, point as unknown)) return;
  const named = typeof point?.x === "number" && typeof point.y === "number" ? formatPoint(point) : quote(point);
  const range = `x is from 0 to ${size.width - 1}, and y from 0 to ${size.height - 1}`;
  throw new GridplayError("off-board", `${named} is not a cell { x, y } of the grid: ${range}.`);
}

/** The handout's number for a cell of a state. Throws a `GridplayError` off the grid. */
export function cellAt(state: GathererState, cell: Point): CellValue {
  ensureOnGrid(state, cell);
  if (isObstacle(state, cell)) return OBSTACLE;
  const key = keyOf(cell);
  const walked = isOnTrail(state, cell) || keysOf(state.gatherers).has(key);
  return occupancy(keysOf(state.generators).has(key), keysOf(state.resources).has(key), walked);
}
