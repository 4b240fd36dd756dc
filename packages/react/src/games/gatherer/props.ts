import type {
  GathererAction,
  GathererEvent,
  GathererOptions,
  GathererState,
  Grid,
  Point,
} from "gridplay/engines/gatherer";
import type { ReactNode } from "react";
import type { BoardProps } from "../../board/props.ts";
import type { GathererLabels } from "./labels.ts";

/** What `renderPiece` is asked to draw, in SVG, in a box of 100 by 100. */
export interface GathererPiece {
  /** Which piece it is. */
  readonly type: "gatherer" | "generator" | "resource";
  /** Its place in the state's list of that type. */
  readonly index: number;
}

/** An app's own grid: a list of rows of equal length, read as `grid[y][x]`. Typed arrays will do as rows. */
export type NumberRows = readonly ArrayLike<number>[];

/** How one number is shown: any CSS colour, or that and a name for the legend. */
export type PaletteEntry = string | { readonly color: string; readonly label?: string };

/** The entry for each number, as a list or by key. A number with none is drawn as open ground. */
export type Palette = readonly PaletteEntry[] | Readonly<Record<number, PaletteEntry>>;

/** The props of `OccupancyGrid`. */
export interface OccupancyGridProps
  extends BoardProps<GathererOptions, GathererState, GathererAction, GathererEvent, GathererLabels> {
  /** Your own rows of numbers, drawn with no engine, or the handout's `Grid`. Pass new rows to redraw. */
  readonly grid?: NumberRows | Grid;
  /** The colours and names of the numbers in your own `grid`. By default the handout's five. */
  readonly palette?: Palette;
  /** Writes each cell's number in it, where cells are large enough to read. The user can switch it. */
  readonly showNumbers?: boolean;
  /** Whether the legend is shown. By default it is. */
  readonly showLegend?: boolean;
  /** Whether the user can paint. By default on a board that runs its own match, and wherever there is an `onPaint`. */
  readonly paintable?: boolean;
  /** Called after each stroke. A match takes the stroke by itself; with `state` or `grid`, applying it is up to you. */
  readonly onPaint?: (cells: readonly Point[], value: number) => void;
  /** Called when a cell is clicked, tapped or chosen with Enter, unless the user is painting. */
  readonly onCellClick?: (cell: Point, value: number) => void;
  /** The name of the saved picture, by default `grid.png`. With one, the button shows its label in place of an icon. */
  readonly fileName?: string;
  /** Shown in the panel beside the board. */
  readonly children?: ReactNode;
  /** Draws your own pieces, while at most 500 are in view. Return `undefined` for ours. `currentColor` is its colour. */
  readonly renderPiece?: (piece: GathererPiece) => ReactNode;
}
