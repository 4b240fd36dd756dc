import type { ReactNode } from "react";
import { boardColors, type Colors, shadesLike } from "../../../picture/colors.ts";

export const SHADES = { station: /* @__PURE__ */ shadesLike("seat-3") };

export type SantaColors = Colors<keyof typeof SHADES>;

/** The colours of the board's drawing, which follow the page. */
export const COLORS: SantaColors = /* @__PURE__ */ boardColors(SHADES);

/** What `renderPiece` is asked to draw, in SVG, in a box of 100 by 100. The board adds a station's bike count. */
export type SantaPiece =
  | { readonly type: "student"; readonly index: number; readonly name: string }
  | { readonly type: "santa"; readonly name: string }
  | { readonly type: "station"; readonly bikes: number }
  | { readonly type: "sighting"; readonly turn: number };

/** How the chase is drawn, in a picture or on a board. */
export interface SantaLook {
  /** Whether the rows and columns are numbered. By default they are. */
  readonly showCoordinates?: boolean;
  /** Whether Santa's route is drawn for a viewer who may know it. By default it is. */
  readonly showRoute?: boolean;
  /**
   * The most rows and columns shown at once, from 3 to 40. The window follows the play, and on a board the user can move
   * it. By default a board up to 20 by 20 is shown whole, and a larger one 13 by 13. A picture's default is 40.
   */
  readonly windowSize?: number;
  /** Draws your own pieces. Return `undefined` for ours. `currentColor` is the piece's colour. */
  readonly renderPiece?: (piece: SantaPiece) => ReactNode;
}
