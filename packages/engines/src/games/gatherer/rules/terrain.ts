import { ensure, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { OBSTACLE, type Terrain } from "../types.ts";
import type { Size } from "./point.ts";

const WALL = 35;
const GROUND = 46;

export function obstacleRow({ width }: Size, cells: Uint8Array, y: number): string {
  const codes = cells.subarray(y * width, (y + 1) * width).map((value) => (value === OBSTACLE ? WALL : GROUND));
  return String.fromCharCode.apply(null, codes as unknown as number[]);
}

/** The picture of the obstacles among a grid's numbers. An open world has no rows, which keeps its records small. */
export function obstacleRows(size: Size, cells: Uint8Array): string[] {
  return cells.includes(OBSTACLE) ? Array.from({ length: size.height }, (_, y) => obstacleRow(size, cells, y)) : [];
}

export function checkObstacleRows({ width, height }: Size, rows: unknown, code: string): void {
  ensure(Array.isArray(rows), code, `obstacles must be a list of rows, not ${quote(rows)}.`);
  if (rows.length === 0) return;
  ensure(rows.length === height, code, `obstacles has ${rows.length} rows, and the height is ${height}.`);
  for (const [y, row] of rows.entries()) {
    if (typeof row === "string" && row.length === width && !/[^#.]/.test(row)) continue;
    throw new GridplayError(code, `obstacles[${y}] must be ${width} characters, each "#" or ".", not ${quote(row)}.`);
  }
}

/**
 * Remembers what `derive` makes of a terrain, for as long as its rows live. The rows are compared too, which costs
 * little and covers a caller who edits its own list between calls.
 */
export function perTerrain<Derived>(derive: (terrain: Terrain) => Derived): (terrain: Terrain) => Derived {
  const known = new WeakMap<readonly string[], Terrain & { readonly derived: Derived }>();
  return ({ width, height, obstacles }) => {
    let entry = known.get(obstacles);
    const sameSize = entry?.width === width && entry.height === height && entry.obstacles.length === obstacles.length;
    if (!(sameSize && entry?.obstacles.every((row, y) => row === obstacles[y]))) {
      const copy = { width, height, obstacles: [...obstacles] };
      entry = { ...copy, derived: derive(copy) };
      known.set(obstacles, entry);
    }
    return entry.derived;
  };
}
