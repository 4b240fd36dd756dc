import type { Point } from "#engines";
import { type ViewLabels, viewLabels } from "../board/view-labels.ts";
import { type CellLabels, cellLabels } from "../picture/map/labels.ts";
import { shorten } from "../picture/map/shorten.ts";

/** All that a cell's name can tell. */
export interface GathererSquareFacts extends Point {
  /** Its number in the occupancy grid. */
  readonly value: number;
  /** The names of what it holds. None for a number that the palette does not name. */
  readonly holds: readonly string[];
  /** On a ROS map: its centre, in metres. */
  readonly position?: Point;
}

/** Every visible and spoken string of a `GridMap`. */
export interface GridMapLabels extends CellLabels, ViewLabels {
  /** The whole board's accessible name. */
  readonly board: string;
  /** The playing area's name. */
  readonly grid: string;
  /** How to use the keyboard, read out with the grid. */
  readonly help: (can: { readonly steer: boolean; readonly paint: boolean }) => string;
  /** A cell's name, which is also shown for the cell under the pointer or cursor. */
  readonly square: (facts: GathererSquareFacts) => string;
  /** The legend's name. */
  readonly legend: string;
  /** The heading of a grid in which nothing moves. */
  readonly size: (width: number, height: number) => string;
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
  /** The button that shrinks the cells. */
  readonly zoomOut: string;
  /** The button that shows the whole grid again. */
  readonly fit: string;
  /** The slider that chooses a number to paint from a colour scale. */
  readonly brushValue: string;
  /** Under the heading of a ROS map: its size and a cell's side, all in metres. */
  readonly metres: (width: number, height: number, resolution: number) => string;
}

/** To the millimetre, with no sign on a zero. */
const inMetres = (length: number): string => `${Number(length.toFixed(3))} m`;

export const gridMapLabels: GridMapLabels = {
  ...cellLabels,
  ...viewLabels,
  board: "Occupancy grid",
  grid: "Cells",
  help: ({ steer, paint }) =>
    `Arrows move the cursor, with Control by ten. Plus and minus zoom.${
      paint ? " Enter paints." : steer ? " Enter steps towards the cursor. W, A, S and D steer." : ""
    }`,
  square({ x, y, value, holds, position }) {
    const where = position ? ` at x ${inMetres(position.x)}, y ${inMetres(position.y)}` : "";
    return `(${x}, ${y})${where} holds ${shorten(value, 4)}${holds.length > 0 ? `: ${holds.join(", ")}` : ""}`;
  },
  legend: "Legend",
  size: (width, height) => `${width} by ${height} cells`,
  numbers: "Numbers",
  numbersTooSmall: "Zoom in to read the numbers",
  paint: "Paint",
  paintTip: "Choose from the legend, then click or drag on the grid.",
  painted: (cells, name) => `Painted ${cells} cell${cells === 1 ? "" : "s"}: ${name}.`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Show the whole grid",
  brushValue: "Number to paint",
  metres: (width, height, resolution) => `${inMetres(width)} by ${inMetres(height)}, ${inMetres(resolution)} a cell`,
};
