import type { Seat, Stop } from "gridplay/engines";
import { MOST_STEPS, playOn, stepLimitOf } from "#engines";
import type { AnyBot, AnyMatch } from "../any-game.ts";
import type { Person } from "./person.ts";

/** Why a game in the terminal did not end. */
export type Halt = Stop | { readonly stopped: "quit"; readonly message: string };

/** Who plays, and for how long. */
export interface Players {
  /** The seats that have no bot are the person's. */
  readonly bots: Readonly<Partial<Record<Seat, AnyBot>>>;
  readonly person: Person | undefined;
  readonly maxSteps: number | undefined;
  /** Ends the game where it stands. */
  readonly signal: AbortSignal;
}

/** Plays a match on. Unlike `playMatch`, it asks a person for their seats, and keeps the game when it is left. */
export async function playSeats(match: AnyMatch, players: Players, onMove: () => void): Promise<Halt | undefined> {
  const { bots, person } = players;
  const quitting = new AbortController();
  const signal = AbortSignal.any([players.signal, quitting.signal]);

  async function askPerson(): Promise<void> {
    if (await person?.move(match, signal)) onMove();
    else quitting.abort();
  }

  // A game with a person in it cannot run away.
  const maxSteps = Math.min(players.maxSteps ?? (person ? Infinity : stepLimitOf(match.engine)), MOST_STEPS);
  try {
    return await playOn(match, { seats: bots, askPerson, maxSteps, signal, onStep: (stop) => stop ?? onMove() });
  } catch (thrown) {
    if (!signal.aborted) throw thrown;
    return { stopped: "quit", message: `The game was left unfinished at step ${match.step}.` };
  }
}
