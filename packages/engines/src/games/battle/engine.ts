import { ensure, isObject } from "../../core/contract/checks.ts";
import type { Engine } from "../../core/contract/engine.ts";
import { createRandom } from "../../core/random/random.ts";
import { prepareOptions } from "./options.ts";
import { Arena, silentStage } from "./rules/arena.ts";
import { createCatalogue, type VillagerClasses } from "./rules/catalogue.ts";
import { checkState } from "./rules/check-state.ts";
import { ensureNoPrivateMemory } from "./rules/private-fields.ts";
import { applyTurn, outcomeOf, rollTurn } from "./rules/turn.ts";
import { describeLine, rosterLines } from "./text/console.ts";
import type { BattleAction, BattleEvent, BattleOptions, BattleState } from "./types.ts";

/** The battle's rules for a set of classes. Every turn is chance's, so it has no seat for a person or a bot. */
export interface BattleEngine extends Engine<BattleOptions, BattleState, BattleAction, BattleEvent> {
  /** The classes that were added to the handout's five. */
  readonly classes: VillagerClasses;
  roll: NonNullable<Engine<BattleOptions, BattleState, BattleAction, BattleEvent>["roll"]>;
  checkState(state: unknown): void;
}

/**
 * An engine that knows these classes as well as the handout's five: `createBattle({ Healer })`. A class goes by its own
 * static `typeName`, or else by its key, and replaces one of the five that has that name. Its records open only in an
 * engine that knows it.
 *
 * The engine keeps JSON, and makes the villagers anew for each turn. It runs `act` once to learn its draws, once to
 * play them, and again for each replay. So a class must keep to these rules.
 *
 * - Its constructor takes no arguments, and gives the same stats each time.
 * - It draws from the teams or from `getRandom()`, and prints with `log`.
 * - It keeps what must last in ordinary fields. They may hold numbers, text, booleans, members of the teams, and
 *   arrays, plain objects, sets and maps of those. Functions are not kept.
 * - Only its constructor changes a `#private` field. `createBattle` throws `bad-field` otherwise, unless a compiler has
 *   lowered the `#`.
 */
export function createBattle(classes: VillagerClasses = {}): BattleEngine {
  ensure(isObject(classes), "bad-type", "createBattle takes classes by name, as in createBattle({ Healer }).");
  const catalogue = createCatalogue(classes);
  for (const [name, type] of Object.entries(classes)) ensureNoPrivateMemory(name, type);
  return {
    id: "battle",
    classes,
    resolve: (options, random) => prepareOptions(catalogue, options)(random),
    start: (options, random = createRandom(0)) =>
      new Arena(catalogue, prepareOptions(catalogue, options)(random), silentStage(catalogue, random)).toState(null),
    seatCount: () => 0,
    toAct: (state) => (outcomeOf(state) ? null : "chance"),
    actions: () => [],
    roll: (state, random) => rollTurn(catalogue, state, random),
    apply: (state, action) => applyTurn(catalogue, state, action),
    outcome: outcomeOf,
    isEnd: (event) => event.type === "ends",
    view: (state) => state,
    describe: describeLine,
    render: (state) => rosterLines(state.teams).join("\n"),
    checkState,
  };
}

/**
 * The engine for the handout's five classes. The winner is 1 for team A and 2 for team B. It refuses a turn as
 * `game-over`, `bad-action`, `no-such-member`, `dead`, `bad-picks` or `act-failed`.
 */
export const battle: BattleEngine = /* @__PURE__ */ createBattle();
