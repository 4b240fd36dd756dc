import { type Interval, shareInterval } from "../../../core/compare/statistics.ts";
import { ensureInteger, ensureKnownOptions } from "../../../core/contract/checks.ts";
import { createTimeSlicer } from "../../../core/match/time-slicer.ts";
import { createRandom } from "../../../core/random/random.ts";
import type { BattleEngine } from "../engine.ts";
import { prepareOptions } from "../options.ts";
import { Arena, silentStage } from "../rules/arena.ts";
import { createCatalogue } from "../rules/catalogue.ts";
import { roundOf } from "../rules/rules.ts";
import type { BattleOptions } from "../types.ts";

/** How often one result came up. */
export interface ResultOdds {
  /** In how many battles. */
  readonly count: number;
  /** From 0 to 1. */
  readonly share: number;
  /** Wilson's 95% confidence interval of the share. */
  readonly interval: Interval;
  /** The first seed with this result, or null. A match with that seed and the same options plays that battle. */
  readonly seed: number | null;
}

/** The odds of a line-up, from the battles played so far. */
export interface BattleOdds {
  /** How many battles are done. */
  readonly played: number;
  /** How many were asked for. */
  readonly battles: number;
  /** Team A's wins. */
  readonly winsA: ResultOdds;
  /** Team B's wins. */
  readonly winsB: ResultOdds;
  /** The battles that neither team won. */
  readonly draws: ResultOdds;
  /** The mean length of a battle. */
  readonly meanRounds: number;
}

/** What `battleOdds` plays. */
export interface OddsSetup {
  /** The line-up. A team that is not given is bought afresh for each battle. */
  readonly options?: Partial<BattleOptions>;
  /** How many battles to play: 2,000 by default. */
  readonly battles?: number;
  /** The first battle's seed, 0 by default. Each later one has the next. */
  readonly seed?: number;
  /** Told the odds so far between slices of work, and at the end. */
  readonly onProgress?: (odds: BattleOdds) => void;
  /** Aborting it rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
}

const MOST_BATTLES = 10_000_000;
// Reading the clock costs about as much as a turn.
const TURNS_BETWEEN_CHECKS = 64;

interface Tally {
  count: number;
  seed: number | null;
}

/**
 * Plays a line-up on many seeds, in short slices so that a page stays live. Rejects if the options are bad. Each draw
 * is played to its last round, so lower `maxRounds` for a line-up that stalls.
 */
export async function battleOdds(engine: BattleEngine, setup: OddsSetup = {}): Promise<BattleOdds> {
  ensureKnownOptions(setup, ["options", "battles", "seed", "onProgress", "signal"]);
  const { options, seed = 0, onProgress, signal } = setup;
  const battles = ensureInteger(setup.battles ?? 2000, "battles", 1, MOST_BATTLES);
  const catalogue = createCatalogue(engine.classes);
  const resolve = prepareOptions(catalogue, options);
  const slicer = createTimeSlicer(signal);
  const [draws, winsA, winsB] = [0, 1, 2].map((): Tally => ({ count: 0, seed: null })) as [Tally, Tally, Tally];
  let played = 0;
  let rounds = 0;

  function report(): BattleOdds {
    const oddsOf = (tally: Tally): ResultOdds => ({
      ...tally,
      share: tally.count / (played || 1),
      interval: shareInterval(tally.count, played),
    });
    const meanRounds = rounds / (played || 1);
    const odds = { played, battles, winsA: oddsOf(winsA), winsB: oddsOf(winsB), draws: oddsOf(draws), meanRounds };
    onProgress?.(odds);
    return odds;
  }

  signal?.throwIfAborted();
  for (; played < battles; played++) {
    const random = createRandom(seed + played);
    const arena = new Arena(catalogue, resolve(random), silentStage(catalogue, random));
    do {
      // One stalled battle of large teams outlasts a slice, so a battle can be left and taken up again.
      if (slicer.isDue()) {
        report();
        await slicer.nextSlice();
      }
    } while (playSomeTurns(arena));
    const winner = arena.outcome()?.winner;
    const tally = winner === 1 ? winsA : winner === 2 ? winsB : draws;
    tally.count++;
    tally.seed ??= seed + played;
    rounds += roundOf(arena.turns - 1);
  }
  return report();
}

/** Returns false once the battle is over. */
function playSomeTurns(arena: Arena): boolean {
  for (let turn = 0; turn < TURNS_BETWEEN_CHECKS; turn++) {
    if (arena.outcome()) return false;
    arena.playTurn();
  }
  return true;
}
