import { type BotTable, namesIn, pickBot } from "../../../core/contract/bots.ts";
import type { Bot } from "../../../core/contract/engine.ts";
import type { SantaAction, SantaState } from "../types.ts";
import { evasiveBot } from "./evasive.ts";
import { greedyBot } from "./greedy.ts";
import { randomBot } from "./random.ts";
import { trackerBot } from "./tracker.ts";

/** `"greedy"` and `"tracker"` play the students, `"evasive"` plays Santa, and `"random"` plays either. */
export type SantaBotName = "greedy" | "tracker" | "random" | "evasive";

const BOTS: BotTable<SantaBotName, SantaState, SantaAction> = {
  greedy: greedyBot,
  tracker: trackerBot,
  random: randomBot,
  evasive: evasiveBot,
};

/** The names that `santaBot` takes. */
export const santaBotNames: readonly SantaBotName[] = /* @__PURE__ */ namesIn(BOTS);

/**
 * A built-in bot, by default the handout's students, `"greedy"`. Throws a `GridplayError` for an unknown name.
 * `"greedy"` and `"tracker"` play the students, `"evasive"` plays Santa, and `"random"` plays either. Import a bot by
 * its own name, such as `trackerBot`, to leave the others out of a bundle.
 */
export function santaBot(name: SantaBotName = "greedy"): Bot<SantaState, SantaAction> {
  return pickBot("Santa", BOTS, name);
}
