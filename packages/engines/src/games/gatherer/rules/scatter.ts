import { GridplayError } from "../../../core/contract/errors.ts";
import type { Random } from "../../../core/random/random.ts";
import { formatPoint, type Point, type Size } from "./point.ts";
import { cellsNear, REACH } from "./rules.ts";

/** Hands out free cells at random, each once. */
export interface Scatter {
  /** Any free cell, for `what`. */
  anywhere(what: string): Point;
  /** A free cell near a generator, if there is one. */
  near(generator: Point): Point | undefined;
}

// After this many misses in a row the world is crowded, and listing its free cells is cheaper than guessing.
const GUESSES = 40;

/** `taken` has a byte for each cell, row by row, and is kept up to date. */
export function createScatter(size: Size, taken: Uint8Array, random: Random): Scatter {
  const { width, height } = size;
  let free: number[] | undefined;

  function take(index: number): Point {
    taken[index] = 1;
    return { x: index % width, y: Math.floor(index / width) };
  }

  return {
    anywhere(what) {
      for (let guess = 0; !free && guess < GUESSES; guess++) {
        const index = random.randrange(width) + random.randrange(height) * width;
        if (!taken[index]) return take(index);
      }
      if (!free) {
        free = [];
        for (let index = taken.indexOf(0); index >= 0; index = taken.indexOf(0, index + 1)) free.push(index);
      }
      while (free.length > 0) {
        const slot = random.randrange(free.length);
        const index = free[slot] as number;
        free[slot] = free.at(-1) as number;
        free.pop();
        if (!taken[index]) return take(index);
      }
      throw new GridplayError("no-room", `There is no free cell for ${what} in this ${width} by ${height} world.`);
    },
    near(generator) {
      const cells = cellsNear(size, generator, ({ x, y }) => !taken[y * width + x]);
      if (cells.length === 0) return undefined;
      const { x, y } = random.choice(cells);
      return take(y * width + x);
    },
  };
}

/** Deals resources to the generators in turn, passing over those that have no room. */
export function scatterResources(scatter: Scatter, generators: readonly Point[], count: number): Point[] {
  if (generators.length === 0) return Array.from({ length: count }, () => scatter.anywhere("a resource"));
  const resources: Point[] = [];
  const queue = [...generators];
  for (let turn = 0; resources.length < count; turn++) {
    const generator = queue[turn];
    if (!generator) {
      const where = generators.length > 1 ? "any generator" : `the generator at ${formatPoint(queue[0] as Point)}`;
      const message = `There is no free cell for resource ${resources.length + 1} within ${REACH} of ${where}.`;
      throw new GridplayError("no-room", message);
    }
    const cell = scatter.near(generator);
    if (!cell) continue;
    resources.push(cell);
    queue.push(generator);
  }
  return resources;
}
