import type { BotCleanCell, BotCleanState } from "../types.ts";
import { isAround } from "./cells.ts";

/** How the bot knows a cell: it sees it now, it saw it earlier, or it never has. */
export type BotCleanSight = "visible" | "remembered" | "unseen";

/** How the bot knows a cell. Outside the partial game every cell is visible. */
export function sightOf({ variant, bot, trail }: BotCleanState, cell: BotCleanCell): BotCleanSight {
  if (variant !== "partial" || isAround(bot, cell)) return "visible";
  return trail.some((stood) => isAround(stood, cell)) ? "remembered" : "unseen";
}
