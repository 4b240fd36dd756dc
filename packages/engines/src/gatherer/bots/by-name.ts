import { quote } from "../../core/checks.ts";
import { GridplayError } from "../../core/errors.ts";
import type { GathererBot } from "../types.ts";
import { alternatingBot, spiralBot, xThenYBot } from "./naive.ts";
import { astarBot, breadthFirstBot } from "./searching.ts";

/** The names of the five ways of moving. */
export type GathererBotName = "x-then-y" | "alternating" | "spiral" | "breadth-first" | "astar";

export const BOTS: Readonly<Record<GathererBotName, GathererBot>> = {
  "x-then-y": xThenYBot,
  alternating: alternatingBot,
  spiral: spiralBot,
  "breadth-first": breadthFirstBot,
  astar: astarBot,
};

/** A ready-made bot, by default the handout's `"x-then-y"`. Throws a `GridplayError` for an unknown name. */
export function gathererBot(name: GathererBotName = "x-then-y"): GathererBot {
  if (Object.hasOwn(BOTS, name)) return BOTS[name];
  const names = Object.keys(BOTS).join(", ");
  throw new GridplayError("unknown-bot", `There is no gatherer bot ${quote(name)}. The bots are ${names}.`);
}
