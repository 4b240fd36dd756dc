import { diffTrails, type GathererState, isObstacle, isOnTrail, type Point } from "gridplay/engines/gatherer";
import { flip, type ShadedGrid } from "../scene.ts";

// A cell's rank is the index of its ink. Ranks are kept row by row from the top of the screen.

export const WORLD_INKS: readonly string[] = ["empty", "trail", "obstacle"];
const TRAIL = 1;
const OBSTACLE = 2;

// Most grids hold small whole numbers, whose ranks are looked up and not worked out.
const LEAST_LISTED = -128;
const LISTED = 512;

export function rankNumbers(ranks: Uint16Array, { grid, shading }: ShadedGrid): void {
  const { width, height } = grid;
  const { rankOf } = shading;
  const listed = Uint16Array.from({ length: LISTED }, (_, index) => rankOf(index + LEAST_LISTED));
  for (let y = 0; y < height; y++) {
    const { values, start } = grid.row(flip(grid, { x: 0, y }).y);
    rankRow(ranks.subarray(y * width, (y + 1) * width), values, start, listed, rankOf);
  }
}

function rankRow(
  row: Uint16Array,
  values: ArrayLike<number>,
  start: number,
  listed: Uint16Array,
  rankOf: (value: number) => number,
): void {
  for (let x = 0; x < row.length; x++) {
    const value = values[start + x] as number;
    const index = ((value | 0) - LEAST_LISTED) & (LISTED - 1);
    row[x] = index + LEAST_LISTED === value ? (listed[index] as number) : rankOf(value);
  }
}

export function rankWorld(ranks: Uint16Array, state: GathererState): void {
  const { width } = state;
  ranks.fill(0);
  diffTrails(state, 0, state.trail ?? 0, ({ x, y }) => {
    ranks[y * width + x] = TRAIL;
  });
  state.obstacles.forEach((row, y) => {
    for (let x = row.indexOf("#"); x >= 0; x = row.indexOf("#", x + 1)) ranks[y * width + x] = OBSTACLE;
  });
}

export function rankCells(ranks: Uint16Array, state: GathererState, cells: readonly Point[]): void {
  for (const cell of cells) {
    ranks[cell.y * state.width + cell.x] = isObstacle(state, cell) ? OBSTACLE : isOnTrail(state, cell) ? TRAIL : 0;
  }
}
