import type { Point, Size } from "./rules/point.ts";
import type { Trail } from "./rules/trail.ts";

/** A cell with nothing in it. */
export const EMPTY = 0;
/** A cell that holds a gatherer, or its trail. */
export const GATHERER = 1;
/** A cell that holds a generator. */
export const GENERATOR = 2;
/** A cell that holds a resource. */
export const RESOURCE = 3;
/** A cell that nobody enters. */
export const OBSTACLE = 4;

/** What the occupancy grid holds for a cell. */
export type CellValue = typeof EMPTY | typeof GATHERER | typeof GENERATOR | typeof RESOURCE | typeof OBSTACLE;

/** The ground: all that a path depends on. A `Grid` is one, and so is a state. */
export interface Terrain extends Size {
  /** One string for each row, with `#` for an obstacle and `.` for open ground. An open world may have no rows. */
  readonly obstacles: readonly string[];
}

/**
 * A world to gather in, with at most 100,000 of each entity. The defaults are the handout's. A number of things is
 * placed at random.
 */
export interface GathererOptions {
  /** Columns, from 1 to 4096. By default 60, or the length of the rows of `obstacles`. */
  readonly width: number;
  /** Rows, from 1 to 4096. By default 60, or the number of rows of `obstacles`. */
  readonly height: number;
  /** How many obstacles, their cells, or a picture: one string of `#` and `.` for each row. By default none. */
  readonly obstacles: number | readonly Point[] | readonly string[];
  /** How many gatherers, or their cells. By default 1. */
  readonly gatherers: number | readonly Point[];
  /** How many generators, or their cells, each with a `rate` of its own if it differs. By default 1. */
  readonly generators: number | readonly (Point & { readonly rate?: number })[];
  /**
   * How many resources there are at first, or their cells. By default there is one for each generator, and at least
   * one. Drawn ones lie near the generators, or anywhere if there are none.
   */
  readonly resources: number | readonly Point[];
  /** A generator makes a resource every `rate` ticks. By default 0: never. */
  readonly rate: number;
  /** Ends the run after this many ticks. By default null: no limit. A world with a `rate` has no end of its own. */
  readonly maxRounds?: number | null;
  /** The name that `maxRounds` has in a record. Either may be given. */
  readonly ticks: number | null;
  /** Whether the cells that a gatherer has passed keep the value 1. By default true. */
  readonly trail: boolean;
  /** Draws the world again until a gatherer can reach every resource that it starts with. By default false. */
  readonly fairStart?: boolean;
}

/** A gatherer in a state. */
export interface PlacedGatherer extends Readonly<Point> {
  /** How many resources it has collected. */
  readonly collected: number;
}

/** A generator in a state. */
export interface PlacedGenerator extends Readonly<Point> {
  /** Ticks between its resources; 0 if it makes none. */
  readonly rate: number;
  /** The tick at which it made its last resource; 0 before the first. */
  readonly madeAt: number;
}

/**
 * Why a run ended. It is `"collected"`, the only win, once no resource is left and no generator has a rate. A tick of
 * nothing but `S` ends it as `"unreachable"` if no path leads to any resource, and otherwise as `"stuck"`. It is
 * `"time"` after `maxRounds` ticks.
 */
export type GathererEnding = "collected" | "unreachable" | "stuck" | "time";

/**
 * A world at one moment. It holds no grid, so that a tick costs only what it changes. `cellAt` gives a cell's number.
 */
export interface GathererState extends Terrain {
  /** The gatherers, in the order of a tick's letters. */
  readonly gatherers: readonly PlacedGatherer[];
  /** Where each gatherer began: the centre of its spiral. */
  readonly origins: readonly Point[];
  /** The generators. */
  readonly generators: readonly PlacedGenerator[];
  /** The resources that nobody has collected, oldest first. */
  readonly resources: readonly Point[];
  /** The cells that gatherers have left, to be read with `isOnTrail`; null if the world keeps no trail. */
  readonly trail: Trail | null;
  /** How many ticks have passed. */
  readonly tick: number;
  /** The tick at which the run ends, if there is one. */
  readonly lastTick: number | null;
  /** The indexes of the generators that make a resource now. While there are any, chance is to act. */
  readonly due: readonly number[];
  /** Why the run ended; null while it goes on. */
  readonly ending: GathererEnding | null;
}

/**
 * A tick is a string with one letter for each gatherer: `U`, `D`, `L`, `R`, `W` to wait, or `S` for stuck.
 * Chance's action is a list with a cell for each generator that is due, or null for one that has no room left.
 */
export type GathererAction = string | readonly (Point | null)[];

/** What happened beyond plain moves. `gatherer` and `generator` are indexes into the state's lists. */
export type GathererEvent =
  /** A gatherer steps on a resource. */
  | { readonly type: "collected"; readonly gatherer: number; readonly at: Point }
  /** A generator makes a resource. */
  | { readonly type: "made"; readonly generator: number; readonly at: Point }
  /** The gatherers give up, and no path leads to these resources. */
  | { readonly type: "unreachable"; readonly resources: readonly Point[] }
  /** The run is over. */
  | { readonly type: "ended"; readonly ending: GathererEnding; readonly tick: number; readonly collected: number };
