import { ensureKnownOptions } from "../contract/checks.ts";
import type { Engine, Seats } from "../contract/engine.ts";
import type { GameRecord } from "../records/record.ts";
import { createMatch, type MatchSetup, SETUP_KEYS } from "./match.ts";
import { playOn } from "./play-on.ts";
import type { Stop } from "./play-step.ts";

/** A match between bots. */
export interface PlayMatchSetup<Options, State, Action> extends MatchSetup<Options, State, Action> {
  /** A bot for every seat that acts. */
  readonly seats?: Seats<State, Action>;
  /** Stops the match at this step. By default the engine's `stepLimit`, or else 100,000. */
  readonly maxSteps?: number;
  /** Aborting it rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A played match. It has `stopped` and `message` only if the game did not end. */
export interface MatchResult<Options, State, Action> extends Partial<Stop> {
  /** The game as far as it was played. */
  readonly record: GameRecord<Options, Action, State>;
  /** Its last state. */
  readonly state: State;
}

/** Plays a game between bots to its end. A bot that throws or answers illegally stops it, and the record so far is kept. */
export async function playMatch<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  setup: PlayMatchSetup<Options, State, Action> = {},
): Promise<MatchResult<Options, State, Action>> {
  ensureKnownOptions(setup, [...SETUP_KEYS, "seats", "maxSteps", "signal"]);
  const { seats, maxSteps, signal, ...opening } = setup;
  const match = createMatch(engine, opening);
  const stop = await playOn(match, { seats, maxSteps, signal });
  return { record: match.record(), state: match.state, ...stop };
}
