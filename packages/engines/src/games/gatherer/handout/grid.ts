import { ensure, ensureInteger, ensureKnownOptions } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { HANDOUT_OPTIONS, type HandoutOptions } from "../../../core/contract/handout.ts";
import { createRandom, type Random } from "../../../core/random/random.ts";
import { DEFAULT_SIDE, MAX_PIECES } from "../options.ts";
import { ensureOnGrid } from "../rules/cells.ts";
import { keyOf, MAX_SIDE, type Point } from "../rules/point.ts";
import { obstacleRow, obstacleRows } from "../rules/terrain.ts";
import { extendTrail } from "../rules/trail.ts";
import { printCells } from "../text/console.ts";
import {
  type CellValue,
  EMPTY,
  GATHERER,
  type GathererOptions,
  type GathererState,
  GENERATOR,
  OBSTACLE,
  RESOURCE,
  type Terrain,
} from "../types.ts";
import type { Gatherer } from "./entities.ts";

/** The trailing argument of `new Grid`. A grid prints nothing by itself, so `log` is never called. */
export interface GridOptions extends HandoutOptions {
  /** Whether `updateEntities` leaves a 1 in the cells that a gatherer has passed. By default true. */
  readonly trail?: boolean;
}

/** What a grid's numbers cannot say about a gatherer that was placed on it. */
interface Walk {
  readonly origin: Point;
  steps: number;
}

/** A grid's insides, for the functions of this folder. */
interface Store {
  readonly cells: Uint8Array;
  readonly walks: Map<Gatherer, Walk>;
  obstacles?: readonly string[];
}

// Not a private field, because the handout's API is functions beside the class.
const stores = /* @__PURE__ */ new WeakMap<Grid, Store>();

export function storeOf(grid: Grid): Store {
  const store = stores.get(grid);
  ensure(store, "bad-grid", "Expected a Grid, as `new Grid(width, height)` or `parseMap` makes it.");
  return store;
}

/** `what` names the pieces, whose number is limited. A trail has no name and no limit. */
function cellsHolding(grid: Grid, value: CellValue, what?: string): Point[] {
  const { cells } = storeOf(grid);
  const found: Point[] = [];
  for (let at = cells.indexOf(value); at >= 0; at = cells.indexOf(value, at + 1)) {
    if (what && found.length === MAX_PIECES) {
      throw new GridplayError("too-large", `The grid has more ${what} (${value}) than the limit of ${MAX_PIECES}.`);
    }
    found.push({ x: at % grid.width, y: Math.floor(at / grid.width) });
  }
  return found;
}

/** The handout's occupancy grid: a number for each cell, read with `getCell` and changed with `setCell`. */
export class Grid implements Terrain {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** Whether a gatherer leaves a trail. */
  readonly trail: boolean;
  /** What `createEntities` draws from. */
  readonly random: Random;

  /** An empty grid, by default 60 by 60. */
  constructor(width: number = DEFAULT_SIDE, height: number = DEFAULT_SIDE, options: GridOptions = {}) {
    ensureKnownOptions(options, [...HANDOUT_OPTIONS, "trail"]);
    this.width = ensureInteger(width, "width", 1, MAX_SIDE);
    this.height = ensureInteger(height, "height", 1, MAX_SIDE);
    this.trail = options.trail ?? true;
    this.random = options.random ?? createRandom();
    stores.set(this, { cells: new Uint8Array(width * height), walks: new Map() });
  }

  /** One string of `#` and `.` for each row; no rows if the grid has never had an obstacle. */
  get obstacles(): readonly string[] {
    const store = storeOf(this);
    store.obstacles ??= obstacleRows(this, store.cells);
    return store.obstacles;
  }

  /** The numbers, with a line for each row and tabs between them. */
  toString(): string {
    const { cells } = storeOf(this);
    return printCells(this, ({ x, y }) => cells[y * this.width + x] as number);
  }

  /**
   * The world as options for the engine. A kind of entity that the grid lacks is placed at random when a game starts.
   */
  toOptions(): Partial<GathererOptions> {
    const { width, height, obstacles, origins, gatherers, generators, resources } = this.toState();
    const bare = ({ x, y }: Point): Point => ({ x, y });
    return {
      width,
      height,
      obstacles,
      trail: this.trail,
      ...(origins.length > 0 && { gatherers: gatherers.map(bare) }),
      ...(generators.length + resources.length > 0 && { generators: generators.map(bare) }),
      ...(resources.length > 0 && { resources }),
    };
  }

  /** The world as a state to draw or play on from. Once a gatherer is placed, other 1s are trail; until then, gatherers. */
  toState(): GathererState {
    const { width, height, obstacles } = this;
    const walks = [...storeOf(this).walks];
    const ones = cellsHolding(this, GATHERER, walks.length > 0 ? undefined : "gatherers");
    const placed = walks.map(([{ position, collected }]) => ({ x: position.x, y: position.y, collected }));
    const gatherers = walks.length > 0 ? placed : ones.map(({ x, y }) => ({ x, y, collected: 0 }));
    const standing = new Set(gatherers.map(keyOf));
    const passed = ones.filter((cell) => !standing.has(keyOf(cell)));
    const resources = cellsHolding(this, RESOURCE, "resources");
    return {
      width,
      height,
      obstacles,
      gatherers,
      origins: walks.length > 0 ? walks.map(([, { origin }]) => origin) : ones,
      generators: cellsHolding(this, GENERATOR, "generators").map(({ x, y }) => ({ x, y, rate: 0, madeAt: 0 })),
      resources,
      trail: this.trail || passed.length > 0 ? extendTrail(this, 0, passed) : null,
      tick: walks.reduce((most, [, { steps }]) => Math.max(most, steps), 0),
      lastTick: null,
      due: [],
      ending: resources.length === 0 && gatherers.some(({ collected }) => collected > 0) ? "collected" : null,
    };
  }
}

/** The number in a cell. Throws a `GridplayError` off the grid. */
export function getCell(grid: Grid, point: Point): CellValue {
  const { cells } = storeOf(grid);
  ensureOnGrid(grid, point);
  return cells[point.y * grid.width + point.x] as CellValue;
}

/** Puts a number from 0 to 4 in a cell. Throws a `GridplayError` off the grid, or for another value. */
export function setCell(grid: Grid, point: Point, value: number): void {
  const before = getCell(grid, point);
  const store = storeOf(grid);
  store.cells[point.y * grid.width + point.x] = ensureInteger(value, "A cell's value", EMPTY, OBSTACLE, "bad-value");
  if ((before === OBSTACLE) === (value === OBSTACLE)) return;
  // States and searches hold on to the old rows, so a change makes a new list.
  store.obstacles = store.obstacles?.length
    ? store.obstacles.map((row, y) => (y === point.y ? obstacleRow(grid, store.cells, y) : row))
    : undefined;
}
