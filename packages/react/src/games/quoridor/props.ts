import type { Seat } from "gridplay/engines";
import type { QuoridorAction, QuoridorEvent, QuoridorOptions, QuoridorState } from "gridplay/engines/quoridor";
import type { ReactNode } from "react";
import type { BoardProps } from "../../board/props.ts";
import type { QuoridorLabels } from "./labels.ts";

/**
 * What `renderPiece` is asked to draw, in SVG. A pawn has a box of 100 by 100. A fence runs from the origin along the
 * x axis for `length` units, and the board turns it into place.
 */
export type QuoridorPiece =
  | { readonly type: "pawn"; readonly seat: Seat }
  | { readonly type: "fence"; readonly name: string; readonly length: number };

/** The props of `QuoridorBoard`. */
export interface QuoridorBoardProps
  extends BoardProps<QuoridorOptions, QuoridorState, QuoridorAction, QuoridorEvent, QuoridorLabels> {
  /** Turns the board half round. The user can turn it back. */
  readonly flipped?: boolean;
  /** Whether letters and numbers stand round the board. By default they do. `"handout"` counts both ways from 0. */
  readonly showCoordinates?: boolean | "handout";
  /** Draws each pawn's shortest path. The user can switch it. */
  readonly showPaths?: boolean;
  /** Whether the moves so far are listed. By default they are. */
  readonly showMoves?: boolean;
  /** Shown in the panel beside the board: a `QuoridorHint`, a clock, anything of your own. */
  readonly children?: ReactNode;
  /** Draws your own pawns and fences. Return `undefined` for ours. `currentColor` is the piece's colour. */
  readonly renderPiece?: (piece: QuoridorPiece) => ReactNode;
}
