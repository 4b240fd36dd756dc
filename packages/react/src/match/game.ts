import { createMatch } from "gridplay/engines";
import { ensureKnownOptions, SETUP_KEYS } from "#engines";
import { replayUnder } from "./history.ts";
import { failure, HELD, LIVE, type Status } from "./status.ts";
import type { AnyEngine, AnyMatch, AnySeats, Config, Setup } from "./types.ts";

const OPTION_KEYS = ["seats", "delayMs", "autoPlay", "defaultStep", "previousRecords", "saveProblem", "onChange"];

/** A run of moves that is walked and played on: a game's own, or a side line's. */
export interface Line {
  match: AnyMatch;
  /** The step that play has reached. A game's record up to here is the one to store. */
  latest: number;
  status: Status;
  /** How many moves bots and chance have made since a person did. */
  automaticMoves: number;
  /** A side line may have other bots than the game. */
  readonly seats?: AnySeats;
}

/** A second match, forked from a game. */
interface Fork extends Line {
  from: number;
  /** It is paused apart from the game, which is as it was on the way back. */
  isPaused: boolean;
}

/** One game of a runner: all that a new game replaces. */
export interface Game extends Line {
  /** What it was opened from. */
  readonly setup: Setup;
  /** The game whose set-up New game repeats, if this one is only that game in a changed state, as after a stroke of paint. */
  origin?: Game;
  sideLine?: Fork;
  /** Whether it is still on the seed that stands in for a random one during the first render. */
  hasStandInSeed?: boolean;
  /** The last step whose record the app handed back in time. Undefined if it never has. */
  echoedStep?: number;
}

function lineOf(match: AnyMatch): Line {
  return { match, latest: match.length, status: LIVE, automaticMoves: 0 };
}

/** Throws a `GridplayError` for a bad set-up. */
export function startGame(engine: AnyEngine, setup: Setup, seed: number | undefined = setup.seed): Game {
  return { ...lineOf(createMatch(engine, { ...setup, seed })), setup };
}

/** The game that a hook's options name. What is wrong with them becomes its status. */
export function openGame(engine: AnyEngine, config: Config, standInSeed?: number): Game {
  const { options, seed, defaultState, actions, record, defaultStep } = config;
  const setup = { options, seed, defaultState, actions, record };
  try {
    ensureKnownOptions(config, [...SETUP_KEYS, ...OPTION_KEYS]);
    const game = startGame(engine, setup, seed ?? standInSeed);
    game.match.seek(defaultStep ?? game.match.length);
    if (game.match.step < game.match.length) game.status = HELD;
    game.hasStandInSeed = standInSeed !== undefined && seed === undefined && !record;
    return game;
  } catch (thrown) {
    return { ...startGame(engine, { seed: 0 }), setup, status: failure(thrown, record) };
  }
}

/** A line of its own that has a game's moves up to a step. */
export function fork({ match }: Game, step: number): Line {
  const copy = replayUnder(match.engine, match, { record: match.record(0) }) as typeof match;
  copy.seek(step);
  copy.truncate();
  return lineOf(copy);
}

/** What New game opens. A record holds the set-up that was drawn or painted, so the page's own comes first. */
export function nextSetup(game: Game, { options, defaultState, seed }: Setup): Setup {
  const { match, setup, status } = game.origin ?? game;
  if (status.is !== "failed" && !setup.record) return { ...setup, actions: undefined };
  if (status.is === "failed" || options) return { options, defaultState, seed };
  const stored = match.record(0);
  return { options: stored.options as object, defaultState: defaultState ?? stored.start, seed };
}
