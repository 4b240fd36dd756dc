import { ensureInteger } from "../contract/checks.ts";
import { GridplayError } from "../contract/errors.ts";
import type { Match } from "./match.ts";
import { isPromise, type Players, playStep, type Stop, stopForLimit } from "./play-step.ts";
import { createTimeSlicer, type TimeSlicer } from "./time-slicer.ts";

const DEFAULT_STEP_LIMIT = 100_000;
export const MOST_STEPS = 2 ** 31;

export interface PlayOnSetup<State, Action> extends Partial<Players<State, Action>> {
  /** Stops at this step. By default the engine's `stepLimit`, or else 100,000. */
  readonly maxSteps?: number;
  /** Plays the move of a seat that has no bot. Without it such a seat is an error. */
  readonly askPerson?: () => Promise<void>;
  /** For a caller that plays many matches in one run of slices. */
  readonly slicer?: TimeSlicer;
}

export function stepLimitOf(engine: { readonly stepLimit?: number }): number {
  return engine.stepLimit ?? DEFAULT_STEP_LIMIT;
}

/** Settles with the work, or at once on abort: a bot may ignore its signal. */
function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise<Value>((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Plays a match on. Resolves with the stop if the game did not end, and rejects with the reason of an aborted signal. */
export async function playOn<Options, State, Action, Event>(
  match: Match<Options, State, Action, Event>,
  setup: PlayOnSetup<State, Action>,
): Promise<Stop | undefined> {
  const { engine } = match;
  const { seats, onStep, askPerson, signal = new AbortController().signal, slicer = createTimeSlicer(signal) } = setup;
  const limit = ensureInteger(setup.maxSteps ?? stepLimitOf(engine), "maxSteps", 0, MOST_STEPS);
  const holder = { match };
  const players = { seats, signal, onStep };
  for (let seat = engine.toAct(match.state); seat !== null && !match.outcome; seat = engine.toAct(match.state)) {
    if (slicer.isDue()) await slicer.nextSlice();
    signal.throwIfAborted();
    if (match.step >= limit) return stopForLimit(limit);
    if (seat === "chance" || seats?.[seat]) {
      const step = playStep(holder, players);
      const stop = isPromise(step) ? await unlessAborted(step, signal) : step;
      if (stop) return stop;
    } else if (askPerson) await askPerson();
    else throw new GridplayError("empty-seat", `Seat ${seat} is to act and has no bot.`);
  }
  return undefined;
}
