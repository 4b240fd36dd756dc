import type { GathererState, Point, Size } from "gridplay/engines/gatherer";
import { type NumberGrid, numberAt } from "#engines";
import { flip, type Scene, type Shading } from "./scene.ts";

/** What stands for the game under an app's own numbers: a world with nobody in it. */
export function emptyWorld({ width, height }: Size): GathererState {
  const pieces = { obstacles: [], gatherers: [], origins: [], generators: [], resources: [] };
  return { width, height, ...pieces, trail: null, tick: 0, lastTick: null, due: [], ending: null };
}

export function numbersScene(grid: NumberGrid, shading: Shading): Scene {
  const { width, height, frame } = grid;
  const valueAt = (cell: Point): number => numberAt(grid, flip(grid, cell));
  return {
    width,
    height,
    frame,
    ground: { grid, shading },
    layers: [],
    swatches: shading.swatches,
    ramp: shading.ramp,
    valueAt,
    inkAt: (cell) => shading.inks[shading.rankOf(valueAt(cell))] as string,
    namesAt: (cell) => [shading.nameOf(valueAt(cell))].filter((name) => name !== undefined),
  };
}
