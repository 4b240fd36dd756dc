import { quote } from "../../core/checks.ts";
import type { Bot } from "../../core/contract.ts";
import { GridplayError } from "../../core/errors.ts";
import type { SantaAction, SantaState } from "../types.ts";
import { evasiveSanta } from "./evasive.ts";
import { greedyStudents } from "./greedy.ts";
import { randomSanta } from "./random.ts";
import { trackerStudents } from "./tracker.ts";

export const BOTS = {
  greedy: greedyStudents,
  tracker: trackerStudents,
  random: randomSanta,
  evasive: evasiveSanta,
} as const;

/** `"greedy"` and `"tracker"` play the students; `"random"` and `"evasive"` play Santa. */
export type SantaBotName = keyof typeof BOTS;

/** The built-in bot of that name. Throws a `GridplayError` that lists the names. */
export function santaBot(name: SantaBotName): Bot<SantaState, SantaAction> {
  if (Object.hasOwn(BOTS, name)) return BOTS[name];
  const names = Object.keys(BOTS).join(", ");
  throw new GridplayError("unknown-bot", `There is no Santa bot ${quote(name)}. The bots are ${names}.`);
}
