import { type BotTable, namesIn, pickBot } from "../../../core/contract/bots.ts";
import type { Bot } from "../../../core/contract/engine.ts";
import type { BotCleanAction, BotCleanState } from "../types.ts";
import { explorerBot } from "./explorer.ts";
import { plannerBot } from "./planner.ts";
import { nearestBot, randomBot, sweepBot } from "./simple.ts";

/** The built-in bots. Each plays all four games. */
export type BotCleanBotName = "nearest" | "planner" | "explorer" | "sweep" | "random";

const BOTS: BotTable<BotCleanBotName, BotCleanState, BotCleanAction> = {
  nearest: nearestBot,
  planner: plannerBot,
  explorer: explorerBot,
  sweep: sweepBot,
  random: randomBot,
};

/** The names that `botcleanBot` takes. */
export const botcleanBotNames: readonly BotCleanBotName[] = /* @__PURE__ */ namesIn(BOTS);

/** A built-in bot, by default the handout's `"nearest"`. Throws a `GridplayError` for an unknown name. */
export function botcleanBot(name: BotCleanBotName = "nearest"): Bot<BotCleanState, BotCleanAction> {
  return pickBot("BotClean", BOTS, name);
}
