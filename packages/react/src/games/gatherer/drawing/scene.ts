import type { GathererState, Point, Size } from "gridplay/engines/gatherer";
import type { NumberRows } from "../props.ts";
import type { PieceType } from "./pieces.tsx";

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

/** What is drawn, the same for a world and for an app's own numbers. */
export interface Scene extends Size {
  /** What lies under the pieces. */
  readonly ground: GathererState | NumberRows;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  readonly swatches: readonly Swatch[];
  valueAt(cell: Point): number;
  /** What a cell holds, from the top down. */
  swatchesAt(cell: Point): readonly Swatch[];
}

export function isSameCell(one: Point | undefined, other: Point | undefined): boolean {
  return one?.x === other?.x && one?.y === other?.y;
}
