import type { BotCleanCell } from "gridplay/engines/botclean";
import type { ReactNode } from "react";
import { boardColors, type Colors } from "../../../picture/colors.ts";

export const SHADES = { dirt: ["#8c6239", "#c4955f", "#888"], fog: ["#59637a", "#05070a", "#777"] } as const;

export type BotCleanColors = Colors<keyof typeof SHADES>;

/** The colours of the board's drawing, which follow the page. */
export const COLORS: BotCleanColors = /* @__PURE__ */ boardColors(SHADES);

/** What `renderPiece` is asked to draw, in SVG, in a box of 100 by 100. */
export interface BotCleanPiece {
  /** Which piece it is. */
  readonly type: "robot" | "dirt";
  /** Its cell. */
  readonly at: BotCleanCell;
}

/** How BotClean is drawn, in a picture or on a board. */
export interface BotCleanLook {
  /** Whether row and column numbers stand round the grid. By default they do. */
  readonly showCoordinates?: boolean;
  /** Whether the robot's last steps leave a fading track. By default they do. */
  readonly showTrail?: boolean;
  /** Draws your own robot and dirt. Return `undefined` for ours. `currentColor` is the piece's colour. */
  readonly renderPiece?: (piece: BotCleanPiece) => ReactNode;
}
