import { boardColors, type Colors, shadesLike } from "../../../picture/colors.ts";
import type { RenderBattlePiece } from "./pieces.tsx";

export const SHADES = { health: /* @__PURE__ */ shadesLike("good"), mana: /* @__PURE__ */ shadesLike("seat-4") };

export type BattleColors = Colors<keyof typeof SHADES>;

/** The colours of the board's drawing, which follow the page. */
export const COLORS: BattleColors = /* @__PURE__ */ boardColors(SHADES);

/** How a battle is drawn, in a picture or on a board. */
export interface BattleLook {
  /** Draws your own members, in SVG. Return `undefined` for ours, in which your own class wears its initial. `currentColor` is the team's colour. */
  readonly renderPiece?: RenderBattlePiece;
}
