import type { Annotations, Tone } from "gridplay/engines";
import type {
  GathererAction,
  GathererEvent,
  GathererOptions,
  GathererState,
  Grid,
  GridData,
  Point,
  RosPose,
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

/** The entry for each number, as a list or by key. A number with none is open ground, except on a colour scale. */
export type Palette = readonly PaletteEntry[] | Readonly<Record<number, PaletteEntry>>;

/** What an `OccupancyGrid` draws over its cells. A bare `{ x, y }` is in cells, and a ROS pose in metres. */
export interface GridAnnotations extends Annotations {
  /** Darts that point along their heading, or dots where there is none. One with nothing `at` it yet is skipped. */
  readonly poses?: readonly {
    readonly at: Point | RosPose | undefined;
    /** Radians from the x axis towards the y axis. By default a ROS pose's own. */
    readonly heading?: number;
    readonly label?: string;
    readonly tone?: Tone;
  }[];
  /** Lines through a list of places, such as `findPath` gives, or through a `nav_msgs/Path`. */
  readonly paths?: readonly {
    readonly through: readonly (Point | RosPose)[] | { readonly poses: readonly RosPose[] } | undefined;
    readonly tone?: Tone;
  }[];
}

/** The props of `OccupancyGrid`. */
export interface OccupancyGridProps
  extends BoardProps<GathererOptions, GathererState, GathererAction, GathererEvent, GathererLabels> {
  /** Rows of numbers, `{ data, width }`, a ROS `OccupancyGrid` message, or the handout's `Grid`. A new object redraws. */
  readonly grid?: GridData | Grid;
  /** The colours and names of the numbers in your own `grid`. By default the handout's five, or a colour scale. */
  readonly palette?: Palette;
  /** Draws your own `grid` on a colour scale between these numbers. By default they are read from the grid. */
  readonly range?: readonly [free: number, occupied: number];
  /** Marks, arrows, heat, poses and paths to draw, beside the bots' own. */
  readonly annotations?: GridAnnotations;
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
