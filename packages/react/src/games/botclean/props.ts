import type {
  BotCleanAction,
  BotCleanCell,
  BotCleanEvent,
  BotCleanOptions,
  BotCleanState,
} from "gridplay/engines/botclean";
import type { ReactNode } from "react";
import type { BoardProps } from "../../board/props.ts";
import type { BotCleanLabels } from "./labels.ts";

/** What `renderPiece` is asked to draw, in SVG, in a box of 100 by 100. */
export interface BotCleanPiece {
  /** Which piece it is. */
  readonly type: "robot" | "dirt";
  /** Its cell. */
  readonly at: BotCleanCell;
}

/** The props of `BotCleanBoard`. */
export interface BotCleanBoardProps
  extends BoardProps<BotCleanOptions, BotCleanState, BotCleanAction, BotCleanEvent, BotCleanLabels> {
  /** Whether row and column numbers stand round the grid. By default they do. */
  readonly showCoordinates?: boolean;
  /** Whether the text that a bot is given stands beside the grid. By default it does. */
  readonly showInput?: boolean;
  /** Whether the robot's last steps leave a fading track. By default they do. */
  readonly showTrail?: boolean;
  /** Shown in the panel beside the board. */
  readonly children?: ReactNode;
  /** Draws your own robot and dirt. Return `undefined` for ours. `currentColor` is the piece's colour. */
  readonly renderPiece?: (piece: BotCleanPiece) => ReactNode;
}
