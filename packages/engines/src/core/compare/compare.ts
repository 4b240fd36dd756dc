import { ensure, ensureInteger, ensureKnownOptions, isObject, quote } from "../contract/checks.ts";
import type { Bot, Engine, Seat, Seats } from "../contract/engine.ts";
import { GridplayError } from "../contract/errors.ts";
import { createMatch } from "../match/match.ts";
import { playOn } from "../match/play-on.ts";
import type { Stop } from "../match/play-step.ts";
import { createTimeSlicer } from "../match/time-slicer.ts";
import type { GameRecord } from "../records/record.ts";
import { type Difference, pairedDifference, type Summary, summarize } from "./statistics.ts";

/** A bot to compare. The long form also varies the options, and needs no bot in a game of pure chance. */
export type Contender<Options, State, Action> =
  Bot<State, Action> | { readonly bot?: Bot<State, Action>; readonly options?: Partial<Options> };

/** What a measure knows of a game beside its last state. */
export interface RunFacts extends Partial<Stop> {
  /** The seat of the bot that is measured. */
  readonly seat: Seat;
  /** How many actions were played, chance's too. */
  readonly steps: number;
}

/** What to compare, and on which games. */
export interface CompareSetup<Options, State, Action> {
  /** The bots by name. The first is the baseline for the others, and JavaScript lists names that are whole numbers first. */
  readonly bots: Readonly<Record<string, Contender<Options, State, Action>>>;
  /** The seat that each compared bot plays. By default 1. */
  readonly seat?: Seat;
  /** The bots in the other seats. */
  readonly seats?: Seats<State, Action>;
  /** The game's options. */
  readonly options?: Partial<Options>;
  /** The seeds that every bot plays. */
  readonly seeds?: readonly number[];
  /** In place of `seeds`: so many seeds, from 0 up. By default 100, and at most 1,000,000. */
  readonly games?: number;
  /**
   * A game's value. By default the engine's score, or else 1 for a win, 0.5 for a draw or the step limit, and 0 for
   * a loss. A bot that throws or answers illegally keeps its score so far, or else loses.
   */
  readonly measure?: (state: State, facts: RunFacts) => number;
  /** Stops each game at this step, as in `playMatch`. */
  readonly maxSteps?: number;
  /** Aborting it rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called after each game, with the games done and the games in all. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** One bot's game on one seed. It has `stopped` and `message` only if the game did not end. */
export interface Run<Options, State, Action> extends Partial<Stop> {
  /** The seed of its set-up, its chance and its bots' luck. */
  readonly seed: number;
  /** What was measured. */
  readonly value: number;
  /** The game, to replay. */
  readonly record: GameRecord<Options, Action, State>;
}

/** How one bot did. */
export interface BotResult<Options, State, Action> extends Summary {
  /** Its key in `bots`. */
  readonly name: string;
  /** Its games, in the order of the seeds. */
  readonly runs: readonly Run<Options, State, Action>[];
  /** Its values less the first bot's, seed by seed. Null for the first bot. */
  readonly difference: Difference | null;
}

/** The result of `compareBots`. */
export interface Comparison<Options, State, Action> {
  /** The seeds that every bot played. */
  readonly seeds: readonly number[];
  /** One result for each bot, in the order given. */
  readonly bots: readonly BotResult<Options, State, Action>[];
}

const CODE = "bad-options";
const KEYS = ["bots", "seat", "seats", "options", "seeds", "games", "measure", "maxSteps", "signal", "onProgress"];
const MOST_GAMES = 1_000_000;

function seedsOf({ seeds, games }: { readonly seeds?: readonly number[]; readonly games?: number }): number[] {
  if (seeds === undefined) return [...Array(ensureInteger(games ?? 100, "games", 1, MOST_GAMES)).keys()];
  ensure(games === undefined, CODE, "Give either seeds or games, not both.");
  ensure(Array.isArray(seeds), CODE, "seeds must be a list of whole numbers. For a count, use games.");
  ensureInteger(seeds.length, "The number of seeds", 1, MOST_GAMES);
  const odd = seeds.findIndex((seed) => !Number.isSafeInteger(seed));
  ensure(odd < 0, "bad-seed", `A seed must be a whole number, not ${quote(seeds[odd])}.`);
  return [...seeds];
}

function usualMeasure<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
): (state: State, facts: RunFacts) => number {
  return (state, { seat, stopped }) => {
    if (engine.score) return engine.score(state);
    const actor = engine.toAct(state);
    if (stopped && stopped !== "limit" && actor !== "chance") return Number(actor !== seat);
    const winner = engine.outcome(state)?.winner ?? null;
    return winner === null ? 0.5 : Number(winner === seat);
  };
}

/**
 * Plays each bot on the same seeds, so that all meet the same set-ups and the same luck, and sums up their results.
 * It works in short slices, so a page stays live unless a single move is slow. Every game's record is kept in memory.
 */
export async function compareBots<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  setup: CompareSetup<NoInfer<Options>, NoInfer<State>, NoInfer<Action>>,
): Promise<Comparison<Options, State, Action>> {
  ensureKnownOptions(setup, KEYS);
  const { bots, seat = 1, maxSteps, signal, measure = usualMeasure(engine), onProgress } = setup;
  ensure(
    isObject(bots as unknown) && Object.keys(bots).length > 0,
    CODE,
    "bots must name one bot or more: { name: bot }.",
  );
  ensureInteger(seat, "seat", 1, Number.MAX_SAFE_INTEGER);
  const seeds = seedsOf(setup);
  const entries = Object.entries(bots).map(([name, contender]) => {
    const entry = typeof contender === "function" ? { bot: contender } : contender;
    ensure(isObject(entry as unknown), CODE, `${quote(name)} must be a bot, not ${quote(contender)}.`);
    ensureKnownOptions(entry, ["bot", "options"]);
    const seats = entry.bot ? { ...setup.seats, [seat]: entry.bot } : setup.seats;
    const options = entry.options ? { ...setup.options, ...entry.options } : setup.options;
    return { name, seats, options, runs: [] as Run<Options, State, Action>[] };
  });

  const slicer = createTimeSlicer(signal);
  let done = 0;
  for (const seed of seeds) {
    for (const { name, seats, options, runs } of entries) {
      if (slicer.isDue()) await slicer.nextSlice();
      signal?.throwIfAborted();
      const match = createMatch(engine, { options, seed });
      const stop = await playOn(match, { seats, maxSteps, signal, slicer });
      const value = measure(match.state, { seat, steps: match.step, ...stop });
      if (!Number.isFinite(value)) {
        const message = `The measure gave ${quote(value)} for ${quote(name)} on seed ${seed}. It must give a number.`;
        throw new GridplayError("bad-measure", message);
      }
      runs.push({ seed, value, record: match.record(), ...stop });
      done++;
      onProgress?.(done, seeds.length * entries.length);
    }
  }

  const baseline = entries[0]?.runs.map((run) => run.value) ?? [];
  const results = entries.map(({ name, runs }, index) => {
    const values = runs.map((run) => run.value);
    return { name, runs, ...summarize(values), difference: index > 0 ? pairedDifference(values, baseline) : null };
  });
  return { seeds, bots: results };
}
