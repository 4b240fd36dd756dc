export { type GathererBotName, gathererBot, gathererBotNames } from "./bots/by-name.ts";
export { alternatingBot, spiralBot, xThenYBot } from "./bots/naive.ts";
export { astarBot, breadthFirstBot } from "./bots/searching.ts";
export { cellAt } from "./cells.ts";
export { gatherer } from "./engine.ts";
export { Gatherer, Generator, Resource } from "./entities.ts";
export { parseMap } from "./format.ts";
export { Grid, type GridOptions, getCell, setCell } from "./grid.ts";
export {
  createEntities,
  determineNewGathererPosition,
  isValidPosition,
  placeEntities,
  updateEntities,
} from "./handout.ts";
export { paintCells } from "./paint.ts";
export { CELL_SIZE, cellToPixel, MAX_SIDE, Point, pixelToCell, type Size } from "./point.ts";
export { type Direction, isObstacle, letterToward } from "./rules.ts";
export { type FoundPath, findPath, type PathOptions } from "./search/find-path.ts";
export { diffTrails, isOnTrail, type Trail } from "./trail.ts";
export * from "./types.ts";
