import type { SantaAction, SantaEvent, SantaOptions, SantaState } from "gridplay/engines/santa";
import type { ReactNode } from "react";
import type { BoardProps } from "../../board/props.ts";
import type { SantaLabels } from "./labels.ts";

/** What `renderPiece` is asked to draw, in SVG, in a box of 100 by 100. The board adds a station's bike count. */
export type SantaPiece =
  | { readonly type: "student"; readonly index: number; readonly name: string }
  | { readonly type: "santa"; readonly name: string }
  | { readonly type: "station"; readonly bikes: number }
  | { readonly type: "sighting"; readonly turn: number };

/** The props of `SantaMap`. */
export interface SantaMapProps extends BoardProps<SantaOptions, SantaState, SantaAction, SantaEvent, SantaLabels> {
  /** Whether the rows and columns are numbered. By default they are. */
  readonly showCoordinates?: boolean;
  /** Whether Santa's route is drawn for a viewer who may know it. By default it is. */
  readonly showRoute?: boolean;
  /** Whether the latest moves are listed, where the panel stands beside the board. By default they are. */
  readonly showMoves?: boolean;
  /**
   * The most rows and columns shown at once, from 3 to 40. The window follows the play, and the user can move it.
   * By default a board up to 20 by 20 is shown whole, and a larger one 13 by 13.
   */
  readonly windowSize?: number;
  /** Shown in the panel beside the board. */
  readonly children?: ReactNode;
  /** Draws your own pieces. Return `undefined` for ours. `currentColor` is the piece's colour. */
  readonly renderPiece?: (piece: SantaPiece) => ReactNode;
}
