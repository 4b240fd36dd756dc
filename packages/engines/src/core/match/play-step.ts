import type { Choice, Seats } from "../contract/engine.ts";
import { playChoice, type Stop, stopForThrow } from "./choice.ts";
import type { Match } from "./match.ts";

/** Who makes the automatic moves. */
export interface Players<State, Action> {
  readonly seats?: Seats<State, Action>;
  /** An answer that comes after it is aborted is dropped. */
  readonly signal: AbortSignal;
  /** Called at once after each move, or with the stop if the bot threw or answered illegally. */
  readonly onStep?: (stop: Stop | undefined) => void;
}

export function isPromise<Value>(value: Value | Promise<Value>): value is Promise<Value> {
  return typeof (value as Partial<Promise<Value>> | undefined)?.then === "function";
}

/**
 * Plays the move of chance or of the bot in the seat to act, and gives the stop if there is one. Only a bot that
 * answers with a promise makes it return one, so that advancing fake timers is enough to see any other's move.
 * The answer goes to the match that `holder` has by then.
 */
export function playStep<Options, State, Action, Event>(
  holder: { readonly match: Match<Options, State, Action, Event> },
  { seats, signal, onStep }: Players<State, Action>,
): Stop | undefined | Promise<Stop | undefined> {
  function finish(play: () => Stop | undefined): Stop | undefined {
    if (signal.aborted) return undefined;
    const stop = play();
    onStep?.(stop);
    return stop;
  }
  const take = (choice: Choice<Action>): Stop | undefined => finish(() => playChoice(holder.match, choice));
  const fail = (thrown: unknown): Stop | undefined => finish(() => stopForThrow(holder.match, thrown));

  const { match } = holder;
  const seat = match.engine.toAct(match.state);
  const bot = typeof seat === "number" ? seats?.[seat] : undefined;
  let answer: Choice<Action> | Promise<Choice<Action>>;
  try {
    answer = bot ? bot(match.turn(signal)) : { action: match.roll() };
  } catch (thrown) {
    return fail(thrown);
  }
  return isPromise(answer) ? Promise.resolve(answer).then(take, fail) : take(answer);
}
