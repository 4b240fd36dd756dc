import { consoleLog, type HandoutOptions } from "../../../core/contract/handout.ts";
import { createRandom, type Random } from "../../../core/random/random.ts";
import { describeLine } from "../text/console.ts";
import type { BattleLine } from "../types.ts";

/** What a team lends its members: somewhere to say things, chance, and the names that their types go by. */
export interface Stage {
  announce(line: BattleLine): void;
  readonly random: Random;
  readonly names?: ReadonlyMap<unknown, string>;
}

/** Where villagers and teams keep their stage. A symbol is no field of a state, and cannot clash with a subclass's. */
export const STAGE: unique symbol = /* @__PURE__ */ Symbol("stage");

/** A team's options as the library passes them. */
export interface StagedOptions extends HandoutOptions {
  readonly [STAGE]?: Stage;
}

/** The stage of the handout's classes, which prints each line. */
export function consoleStage({ log = consoleLog, random = createRandom() }: HandoutOptions = {}): Stage {
  return { announce: (line) => log(describeLine(line)), random };
}
