import type { Solution } from "../solution.ts";
import type { Fault } from "../types.ts";
import { explain } from "./explain.ts";
import type { Ruling } from "./referee.ts";
import type { Rule } from "./rules.ts";
import { idleCalls, shrink } from "./shrink.ts";
import { type Disagreement, tryGame } from "./trial.ts";

/** A fault, with what the rest of the check needs to know of it. */
export interface Finding {
  readonly fault: Fault;
  readonly rule: Rule;
  /** The rules whose calls later games must leave out, to get past this fault. */
  readonly culprits: readonly Rule[];
  /** Whether later games would tell nothing more, or take too long. */
  readonly isFinal: boolean;
  readonly disagreement: Disagreement;
}

function findingOf(disagreement: Disagreement, rule: Rule, culprits: readonly Rule[]): Finding {
  const isFinal = rule === "new-game" || disagreement.result.slow === true;
  return { fault: explain(disagreement, rule), rule, culprits, isFinal, disagreement };
}

/** Plays games against one solution, and works out which rule each disagreement breaks. */
export class Examiner {
  readonly #solution: Solution;
  #noneIsFalse = false;

  constructor(solution: Solution) {
    this.#solution = solution;
  }

  /** The first disagreement in a game, as it comes. */
  try(game: readonly Ruling[]): Promise<Disagreement | undefined> {
    return tryGame(this.#solution, game, { noneIsFalse: this.#noneIsFalse });
  }

  /** Cuts a disagreement down, and names its cause. */
  async diagnose(found: Disagreement): Promise<Finding> {
    const short = await shrink(this.#solution, found, { noneIsFalse: this.#noneIsFalse });
    // The student must see the same when they paste these calls into a new console.
    this.#solution.restart();
    const confirmed = await this.try(short.rulings);
    if (!confirmed)
      return findingOf(found.result.slow ? found : short, found.result.slow ? found.wrong.rule : "new-game", []);
    const { wrong, result, rulings } = confirmed;
    if (wrong.answer === "False" && result.value === "None") {
      this.#noneIsFalse = true;
      return findingOf(confirmed, "false-not-none", []);
    }
    const idle = idleCalls(rulings).map((ruling) => ruling.rule);
    return idle.length ? findingOf(confirmed, "no-trace", idle) : findingOf(confirmed, wrong.rule, [wrong.rule]);
  }
}
