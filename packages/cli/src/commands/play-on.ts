import { setImmediate } from "node:timers/promises";
import { playChoice, type Seat, type Stop, stopForLimit, stopForThrow } from "gridplay/engines";
import type { AnyBot, AnyMatch } from "../table.ts";
import type { Person } from "./person.ts";

/** Why a game in the terminal did not end. */
export type Halt = Stop | { readonly stopped: "quit"; readonly message: string };

/** Who plays, and for how long. */
export interface Players {
  /** The seats that have no bot are the person's. */
  readonly bots: Readonly<Partial<Record<Seat, AnyBot>>>;
  readonly person: Person | undefined;
  readonly maxSteps: number;
  /** Ends the game where it stands. */
  readonly signal: AbortSignal;
}

async function playStep(match: AnyMatch, { bots, person, signal }: Players): Promise<Halt | undefined> {
  const seat = match.engine.toAct(match.state);
  const bot = typeof seat === "number" ? bots[seat] : undefined;
  if (seat !== "chance" && !bot) return (await person?.move(match, signal)) ? undefined : quit(match);
  try {
    return playChoice(match, bot ? await bot(match.turn(signal)) : { action: match.roll() });
  } catch (thrown) {
    return signal.aborted ? quit(match) : stopForThrow(match, thrown);
  }
}

function quit(match: AnyMatch): Halt {
  return { stopped: "quit", message: `The game was left unfinished at step ${match.step}.` };
}

/** Plays a match on, step by step. Unlike `playMatch`, it lets a person try again, and keeps the game when it is left. */
export async function playOn(match: AnyMatch, players: Players, onStep: () => void): Promise<Halt | undefined> {
  while (match.engine.toAct(match.state) !== null) {
    if (players.signal.aborted) return quit(match);
    if (match.step >= players.maxSteps) return stopForLimit(players.maxSteps);
    const halt = await playStep(match, players);
    if (halt) return halt;
    onStep();
    // Lets output drain and Ctrl-C arrive.
    await setImmediate();
  }
  return undefined;
}
