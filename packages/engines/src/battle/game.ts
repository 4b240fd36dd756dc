import { ensure, ensureKnownOptions, quote } from "../core/checks.ts";
import { consoleLog, type HandoutOptions, type Log } from "../core/console.ts";
import type { Outcome } from "../core/contract.ts";
import { createRandom } from "../core/random.ts";
import { Arena, silentStage } from "./arena.ts";
import { type Catalogue, createCatalogue, isVillagerClass } from "./catalogue.ts";
import { createWitness, summarizeTurn } from "./changes.ts";
import { prepareOptions } from "./options.ts";
import { consoleStage } from "./stage.ts";
import type { Team } from "./team.ts";
import { describeLine, rosterLines, roundLines } from "./text.ts";
import type { BattleOptions, BattleState, MemberPlace, TurnSummary } from "./types.ts";
import { nameOfClass, type Villager, type VillagerClass } from "./villager.ts";

/** The trailing argument of `Game`: where it prints, what it draws from, and teams that are given instead of bought. */
export interface GameOptions extends HandoutOptions, Partial<Pick<BattleOptions, "teamA" | "teamB" | "maxRounds">> {}

function catalogueOf(availTypes: unknown): Catalogue {
  const classes = new Map<string, VillagerClass>();
  for (const type of Array.isArray(availTypes) ? availTypes.filter(isVillagerClass) : []) {
    const name = nameOfClass(type);
    ensure((classes.get(name) ?? type) === type, "bad-type", `Two classes are named ${quote(name)}.`);
    classes.set(name, type);
  }
  return createCatalogue(Object.fromEntries(classes));
}

/** The handout's game: two teams bought with the same gold, which fight until one has fallen. */
export class Game {
  /** The team that starts. */
  readonly teamA: Team;
  /** The team that goes second. */
  readonly teamB: Team;
  readonly #arena: Arena;
  readonly #play: boolean;
  readonly #log: Log;
  #last: TurnSummary | null = null;

  /**
   * Buys both teams. Throws a `GridplayError` if that cannot be done.
   * @param gold What each team may spend.
   * @param availTypes The classes to buy from, or their names. By default the handout's five.
   * @param play Whether every round is printed, or the result alone.
   * @param seed Fixes the teams and the battle: a match with this seed plays the same one.
   */
  constructor(
    gold?: number,
    availTypes?: readonly (VillagerClass | string)[],
    play = true,
    seed?: number | null,
    options: GameOptions = {},
  ) {
    ensureKnownOptions(options, ["log", "random", "teamA", "teamB", "maxRounds"]);
    const { log = consoleLog, random = createRandom(seed ?? undefined), ...given } = options;
    const catalogue = catalogueOf(availTypes);
    const resolved = prepareOptions(catalogue, { ...given, gold, availTypes: availTypes as string[] })(random);
    const stage = { ...silentStage(catalogue, random), ...(play && consoleStage({ log, random })) };
    this.#arena = new Arena(catalogue, resolved, stage);
    this.#play = play;
    this.#log = log;
    this.teamA = this.#arena.teams.A;
    this.teamB = this.#arena.teams.B;
  }

  /** Plays to the end and prints the result. In play mode it prints the teams and every round first. */
  simulate(): void {
    const arena = this.#arena;
    if (this.#play) this.#print(rosterLines(this.toState().teams));
    while (!arena.outcome()) {
      if (this.#play) this.#print(roundLines(arena.turns));
      this.takeTurn();
    }
    this.#log(describeLine({ type: "ends", winner: (arena.outcome() as Outcome).winner }));
  }

  /**
   * Plays one turn. Throws a `GridplayError` if the battle is over or that member cannot act.
   * @param member A living member of the team whose turn it is, or its index there. By default a random one.
   */
  takeTurn(member?: Villager | number): void {
    const arena = this.#arena;
    const { allies } = arena;
    ensure(!arena.outcome(), "game-over", "The battle is over.");
    const actor = typeof member === "number" ? allies.getAll()[member] : (member ?? allies.getRandAlive());
    ensure(
      actor && allies.getAllAlive().includes(actor),
      "cannot-act",
      `Only a living member of Team ${allies.getName()} can act now.`,
    );
    const before = arena.places();
    const witness = createWitness();
    for (const [villager, place] of before) witness.watch(villager, place);
    arena.playTurn(actor);
    for (const [villager, place] of arena.places()) if (!before.has(villager)) witness.watch(villager, place, true);
    this.#last = summarizeTurn(before.get(actor) as MemberPlace, witness.collect());
  }

  /** How the battle ended: winner 1 for team A, 2 for team B, or null for a draw. Null while it goes on. */
  getOutcome(): Outcome | null {
    return this.#arena.outcome();
  }

  /** The battle as it stands, for a board to draw or a match to play on from. */
  toState(): BattleState {
    return this.#arena.toState(this.#last);
  }

  #print(lines: readonly string[]): void {
    for (const line of lines) this.#log(line);
  }
}
