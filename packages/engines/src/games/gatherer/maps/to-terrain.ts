import { obstacleRow } from "../rules/terrain.ts";
import { EMPTY, OBSTACLE, type Terrain } from "../types.ts";
import type { NumberGrid } from "./read-grid.ts";
import { isOccupied, isUnknown, scaleOf } from "./scale.ts";

interface Blocking {
  readonly occupiedFrom: number | undefined;
  readonly allowUnknown: boolean;
}

/** The cells that block a path. It is made afresh for each search, since an app may write into its array. */
export function toTerrain(grid: NumberGrid, { occupiedFrom, allowUnknown }: Blocking): Terrain {
  const { width, height } = grid;
  const scale = scaleOf(grid);
  const cells = new Uint8Array(width);

  function blocks(value: number): boolean {
    if (isUnknown(scale, value)) return !allowUnknown;
    return occupiedFrom === undefined ? isOccupied(scale, value) : value >= occupiedFrom;
  }

  const obstacles = Array.from({ length: height }, (_, y) => {
    const { values, start } = grid.row(y);
    for (let x = 0; x < width; x++) cells[x] = blocks(values[start + x] as number) ? OBSTACLE : EMPTY;
    return obstacleRow(grid, cells, 0);
  });
  return { width, height, obstacles };
}
