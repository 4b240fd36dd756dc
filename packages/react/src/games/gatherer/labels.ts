import {
  type Direction,
  type GathererEnding,
  type GathererEvent,
  type GathererState,
  gatherer,
  type Point,
} from "gridplay/engines/gatherer";
import type { BoardLabels, CommonLabels } from "../../board/labels.ts";
import { shorten } from "./shorten.ts";

/** What a cell of a world can hold. */
export type GathererSquareKind = "empty" | "gatherer" | "trail" | "generator" | "resource" | "obstacle";

/** All that a cell's name can tell. */
export interface GathererSquareFacts extends Point {
  /** Its number in the occupancy grid. */
  readonly value: number;
  /** The names of what it holds. None for a number that the palette does not name. */
  readonly holds: readonly string[];
  /** On a ROS map: its centre, in metres. */
  readonly position?: Point;
}

/** Every visible and spoken string of an `OccupancyGrid`. */
export interface GathererLabels extends BoardLabels<GathererState, GathererEvent> {
  /** The playing area's name. */
  readonly grid: string;
  /** How to use the keyboard, read out with the grid. */
  readonly help: (can: { readonly steer: boolean; readonly paint: boolean }) => string;
  /** How to steer, shown until the first tick. */
  readonly tip: string;
  /** A cell's name, which is also shown for the cell under the pointer or cursor. */
  readonly square: (facts: GathererSquareFacts) => string;
  /** A name in the legend and in cells' names. */
  readonly kind: (kind: GathererSquareKind) => string;
  /** The legend's name. */
  readonly legend: string;
  /** The heading while the run goes on. */
  readonly tick: (tick: number, lastTick: number | null) => string;
  /** The heading at its end. */
  readonly ended: (ending: GathererEnding, tick: number) => string;
  /** The score. */
  readonly collected: (collected: number, left: number) => string;
  /** The heading of a grid in which nothing moves. */
  readonly size: (width: number, height: number) => string;
  /** Announces where a gatherer is after a tick. `number` counts from 1. */
  readonly position: (number: number, at: Point, tick: number) => string;
  /** The name of the buttons that steer. */
  readonly pad: string;
  /** One of those buttons. */
  readonly move: (move: Direction | "W") => string;
  /** The button that ends a run in which nothing more can be done. */
  readonly giveUp: string;
  /** The switch for the numbers. */
  readonly numbers: string;
  /** Shown while the numbers are on and the cells are too small for them. */
  readonly numbersTooSmall: string;
  /** The switch for painting. */
  readonly paint: string;
  /** Shown while painting. */
  readonly paintTip: string;
  /** Announces a stroke. */
  readonly painted: (cells: number, name: string) => string;
  /** The button that enlarges the cells. */
  readonly zoomIn: string;
  /** The button that shrinks them. */
  readonly zoomOut: string;
  /** The button that shows the whole grid again. */
  readonly fit: string;
  /** The button that saves a picture. */
  readonly savePng: string;
  /** The low end of a colour scale, and a cell nearer to it. */
  readonly free?: string;
  /** Its high end, and a cell nearer to that. */
  readonly occupied?: string;
  /** A cell that holds -1 or NaN. */
  readonly unknown?: string;
  /** The slider that chooses a number to paint from a colour scale. */
  readonly brushValue?: string;
  /** Under the heading of a ROS map: its size and a cell's side, all in metres. */
  readonly metres?: (width: number, height: number, resolution: number) => string;
}

const ENDINGS = { collected: "All gathered", unreachable: "Out of reach", stuck: "Stuck", time: "Time is up" };
const STEERING = { U: "Up", D: "Down", L: "Left", R: "Right", W: "Wait" };

/** To the millimetre, with no sign on a zero. */
const inMetres = (length: number): string => `${Number(length.toFixed(3))} m`;

export const gathererLabels: Omit<Required<GathererLabels>, keyof CommonLabels> = {
  board: "Occupancy grid",
  event: (event) => gatherer.describe(event),
  grid: "Cells",
  help: ({ steer, paint }) =>
    `Arrows move the cursor, with Control by ten. Plus and minus zoom.${
      paint ? " Enter paints." : steer ? " Enter steps towards the cursor. W, A, S and D steer." : ""
    }`,
  tip: "Choose a cell to step towards it, or steer with W, A, S and D.",
  square({ x, y, value, holds, position }) {
    const where = position ? ` at x ${inMetres(position.x)}, y ${inMetres(position.y)}` : "";
    return `(${x}, ${y})${where} holds ${shorten(value, 4)}${holds.length > 0 ? `: ${holds.join(", ")}` : ""}`;
  },
  kind: (kind) => kind.charAt(0).toUpperCase() + kind.slice(1),
  legend: "Legend",
  tick: (tick, lastTick) => `Tick ${tick}${lastTick === null ? "" : ` of ${lastTick}`}`,
  ended: (ending, tick) => `${ENDINGS[ending]} at tick ${tick}`,
  collected: (collected, left) => `${collected} collected, ${left} left`,
  size: (width, height) => `${width} by ${height} cells`,
  position: (number, { x, y }, tick) => `Tick ${tick}: gatherer ${number} is at (${x}, ${y}).`,
  pad: "Steer the gatherer",
  move: (move) => STEERING[move],
  giveUp: "Give up",
  numbers: "Numbers",
  numbersTooSmall: "Zoom in to read the numbers",
  paint: "Paint",
  paintTip: "Choose from the legend, then click or drag on the grid.",
  painted: (cells, name) => `Painted ${cells} cell${cells === 1 ? "" : "s"}: ${name}.`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Show the whole grid",
  savePng: "Save PNG",
  free: "Free",
  occupied: "Occupied",
  unknown: "Unknown",
  brushValue: "Number to paint",
  metres: (width, height, resolution) => `${inMetres(width)} by ${inMetres(height)}, ${inMetres(resolution)} a cell`,
};
