import { quote } from "../../core/checks.ts";
import type { Bot } from "../../core/contract.ts";
import { GridplayError } from "../../core/errors.ts";
import type { BotCleanAction, BotCleanState } from "../types.ts";
import { explorerBot } from "./explorer.ts";
import { plannerBot } from "./planner.ts";
import { nearestBot, randomBot, sweepBot } from "./simple.ts";

/** The built-in bots. Each plays all four games. */
export type BotCleanBotName = "nearest" | "planner" | "explorer" | "sweep" | "random";

export const BOTS: Readonly<Record<BotCleanBotName, Bot<BotCleanState, BotCleanAction>>> = {
  nearest: nearestBot,
  planner: plannerBot,
  explorer: explorerBot,
  sweep: sweepBot,
  random: randomBot,
};

/** A built-in bot by name. By default `"nearest"`, the handout's. */
export function botcleanBot(name: BotCleanBotName = "nearest"): Bot<BotCleanState, BotCleanAction> {
  if (Object.hasOwn(BOTS, name)) return BOTS[name];
  const names = Object.keys(BOTS).join(", ");
  throw new GridplayError("unknown-bot", `There is no BotClean bot ${quote(name)}. The bots are ${names}.`);
}
