import type { GathererState, Point, Size } from "gridplay/engines/gatherer";
import type { MapFrame, NumberGrid } from "#engines";
import type { PieceType } from "./pieces.tsx";
import type { Ramp } from "./ramp.ts";

/** A line of the legend. */
export interface Swatch {
  /** Its name among a scene's colours. */
  readonly ink: string;
  /** Its CSS colour. */
  readonly color: string;
  readonly label: string | undefined;
  readonly value: number;
  readonly piece?: PieceType;
  /** The trail shares its number with the gatherer, and cannot be painted. */
  readonly isBrush: boolean;
}

/** All the pieces of one type. */
export interface Layer {
  readonly type: PieceType;
  readonly cells: readonly Point[];
}

/** How an app's own numbers are coloured. */
export interface Shading {
  /** By rank. Where cells share a pixel, the highest rank among them shows. */
  readonly inks: readonly string[];
  readonly swatches: readonly Swatch[];
  readonly ramp?: Ramp;
  rankOf(value: number): number;
  nameOf(value: number): string | undefined;
}

export interface ShadedGrid {
  readonly grid: NumberGrid;
  readonly shading: Shading;
}

/** A grid's size and, for a ROS map, where it lies in the world. */
export interface Extent extends Size {
  readonly frame?: MapFrame;
}

/** What is drawn, the same for a world and for an app's own numbers. Its cells count from the screen's top left. */
export interface Scene extends Extent {
  /** What lies under the pieces. */
  readonly ground: GathererState | ShadedGrid;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  readonly swatches: readonly Swatch[];
  readonly ramp?: Ramp;
  valueAt(cell: Point): number;
  /** The colour of the uppermost thing in a cell. */
  inkAt(cell: Point): string;
  /** What a cell holds, from the top down. */
  namesAt(cell: Point): readonly string[];
}

/** From a cell of the screen to the app's, and back: a ROS map's rows count from the bottom. */
export function flip({ height, frame }: Extent, cell: Point): Point {
  return frame ? { x: cell.x, y: height - 1 - cell.y } : cell;
}

export function isSameCell(one: Point | undefined, other: Point | undefined): boolean {
  return one?.x === other?.x && one?.y === other?.y;
}
