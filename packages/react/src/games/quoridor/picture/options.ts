import type { Seat } from "gridplay/engines";
import type { ReactNode } from "react";
import { boardColors, type Colors } from "../../../picture/colors.ts";

export const SHADES = { fence: ["#6f4b26", "#dcb877", "#000"] } as const;

export type QuoridorColors = Colors<keyof typeof SHADES>;

/** The colours of the board's drawing, which follow the page. */
export const COLORS: QuoridorColors = /* @__PURE__ */ boardColors(SHADES);

/**
 * What `renderPiece` is asked to draw, in SVG. A pawn has a box of 100 by 100. A fence runs from the origin along the
 * x axis for `length` units, and the board turns it into place.
 */
export type QuoridorPiece =
  | { readonly type: "pawn"; readonly seat: Seat }
  | { readonly type: "fence"; readonly name: string; readonly length: number };

/** How Quoridor is drawn, in a picture or on a board. */
export interface QuoridorLook {
  /** Turns the board half round. On a board, the user can turn it back. */
  readonly flipped?: boolean;
  /** Whether letters and numbers stand round the board. By default they do. `"handout"` counts both ways from 0. */
  readonly showCoordinates?: boolean | "handout";
  /** Draws each pawn's shortest path. On a board, the user can switch it. */
  readonly showPaths?: boolean;
  /** Draws your own pawns and fences. Return `undefined` for ours. `currentColor` is the piece's colour. */
  readonly renderPiece?: (piece: QuoridorPiece) => ReactNode;
}
