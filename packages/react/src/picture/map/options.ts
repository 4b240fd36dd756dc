import type { Annotations, Tone } from "gridplay/engines";
import type { ReactNode } from "react";
import type { Point, RosPose } from "#engines";

/** What `renderPiece` is asked to draw, in SVG, in a box of 100 by 100. */
export interface GathererPiece {
  /** Which piece it is. */
  readonly type: "gatherer" | "generator" | "resource";
  /** Its place in the state's list of that type. */
  readonly index: number;
}

/** How one number is shown: any CSS colour, or that and a name for the legend. */
export type PaletteEntry = string | { readonly color: string; readonly label?: string };

/** The entry for each number, as a list or by key. A number with none is open ground, except on a colour scale. */
export type Palette = readonly PaletteEntry[] | Readonly<Record<number, PaletteEntry>>;

/** What a grid draws over its cells. A bare `{ x, y }` is in cells, and a ROS pose in metres. */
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

/** How a grid is drawn, in a picture or on a board. */
export interface MapLook {
  /**
   * The colours and names of the numbers in your own grid. By default the handout's five, or a colour scale. With a
   * `range` or a ROS message, or with over 32 unnamed or 64 entries in all, they are the stops of a colour scale.
   */
  readonly palette?: Palette;
  /**
   * The ends of your grid's colour scale. By default they are read from the grid. A range that rises from 0 or more to
   * above 1 holds costs. On any other, a cell is occupied beyond the middle.
   */
  readonly range?: readonly [free: number, occupied: number];
  /** Marks, arrows, heat, poses and paths to draw. */
  readonly annotations?: GridAnnotations;
  /** Writes each cell's number in it, where cells are large enough to read. On a board, the user can switch it. */
  readonly showNumbers?: boolean;
}

/** Draws your own pieces, while at most 500 are in view. Return `undefined` for ours. `currentColor` is its colour. */
export type RenderGathererPiece = (piece: GathererPiece) => ReactNode;
