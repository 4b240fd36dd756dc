import { type BotTable, namesIn, pickBot } from "../../../core/contract/bots.ts";
import type { Bot } from "../../../core/contract/engine.ts";
import type { GathererAction, GathererState } from "../types.ts";
import { alternatingBot, spiralBot, xThenYBot } from "./naive.ts";
import { astarBot, breadthFirstBot } from "./searching.ts";

/** The names of the five ways of moving. */
export type GathererBotName = "x-then-y" | "alternating" | "spiral" | "breadth-first" | "astar";

const BOTS: BotTable<GathererBotName, GathererState, GathererAction> = {
  "x-then-y": xThenYBot,
  alternating: alternatingBot,
  spiral: spiralBot,
  "breadth-first": breadthFirstBot,
  astar: astarBot,
};

/** The names that `gathererBot` takes. */
export const gathererBotNames: readonly GathererBotName[] = /* @__PURE__ */ namesIn(BOTS);

/**
 * A built-in bot, by default the handout's `"x-then-y"`. Throws a `GridplayError` for an unknown name. Each moves all
 * the gatherers, and draws the routes of up to 16. `"x-then-y"` and `"alternating"` share the resources out in the
 * gatherers' order. Like `"spiral"`, they report that they are stuck at an obstacle.
 */
export function gathererBot(name: GathererBotName = "x-then-y"): Bot<GathererState, GathererAction> {
  return pickBot("gatherer", BOTS, name);
}
