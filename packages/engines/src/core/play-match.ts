import { type Breather, createBreather } from "./breathe.ts";
import { ensureInteger } from "./checks.ts";
import { playChoice, type Stop, stopForLimit, stopForThrow } from "./choice.ts";
import type { Choice, Engine, Seats } from "./contract.ts";
import { GridplayError } from "./errors.ts";
import { createMatch, type Match, type MatchSetup } from "./match.ts";
import type { GameRecord } from "./record.ts";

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
  readonly record: GameRecord<Options, Action, State>;
  readonly state: State;
}

const DEFAULT_STEP_LIMIT = 100_000;

/** Settles with the bot's answer, or at once on abort: a bot may ignore its signal. */
function unlessAborted<Value>(answer: PromiseLike<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise<Value>((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}

function isPromise<Value>(value: Value | Promise<Value>): value is Promise<Value> {
  return typeof (value as Partial<Promise<Value>> | undefined)?.then === "function";
}

/** Lets bots and chance play a match on. Resolves with the stop, if the game did not end. */
export async function playOn<Options, State, Action, Event>(
  match: Match<Options, State, Action, Event>,
  { seats, maxSteps, signal = new AbortController().signal }: PlayMatchSetup<Options, State, Action>,
  breather: Breather = createBreather(signal),
): Promise<Stop | undefined> {
  const { engine } = match;
  const limit = ensureInteger(maxSteps ?? engine.stepLimit ?? DEFAULT_STEP_LIMIT, "maxSteps", 0, 2 ** 31);
  for (let seat = engine.toAct(match.state); seat !== null; seat = engine.toAct(match.state)) {
    if (breather.due()) await breather.breathe();
    signal.throwIfAborted();
    if (match.step >= limit) return stopForLimit(limit);
    const bot = seat === "chance" ? undefined : seats?.[seat];
    if (seat !== "chance" && !bot) throw new GridplayError("empty-seat", `Seat ${seat} is to act and has no bot.`);
    let choice: Choice<Action>;
    try {
      const answer = bot ? bot(match.turn(signal)) : { action: match.roll() };
      choice = isPromise(answer) ? await unlessAborted(answer, signal) : answer;
    } catch (thrown) {
      signal.throwIfAborted();
      return stopForThrow(match, thrown);
    }
    const stop = playChoice(match, choice);
    if (stop) return stop;
  }
  return undefined;
}

/** Plays a game between bots to its end. A bot that throws or answers illegally stops it, and the record so far is kept. */
export async function playMatch<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  setup: PlayMatchSetup<Options, State, Action> = {},
): Promise<MatchResult<Options, State, Action>> {
  const match = createMatch(engine, setup);
  const stop = await playOn(match, setup);
  return { record: match.record(), state: match.state, ...stop };
}
