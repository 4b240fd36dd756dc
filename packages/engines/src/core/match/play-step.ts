import { isObject, quote } from "../contract/checks.ts";
import type { Choice, Seats } from "../contract/engine.ts";
import { messageOf } from "../contract/errors.ts";
import type { Match } from "./match.ts";

/** Why a match stopped before its game ended. */
export interface Stop {
  /** It reached its step limit, a bot answered illegally, or a bot threw. */
  readonly stopped: "limit" | "illegal" | "error";
  /** Says at which move the match stopped, and why. */
  readonly message: string;
}

export function stopForLimit(limit: number): Stop {
  return { stopped: "limit", message: `Stopped at the limit of ${limit} moves.` };
}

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
  const { match } = holder;
  const seat = match.engine.toAct(match.state);
  const who = `Move ${match.step + 1}: ${seat === "chance" ? seat : `the bot in seat ${seat}`}`;

  function play(choice: Choice<Action>): Stop | undefined {
    const isChoice = isObject(choice as unknown) && "action" in choice;
    const result = isChoice ? holder.match.play(choice.action, choice) : undefined;
    if (result?.ok) return undefined;
    const problem = result
      ? `${quote(choice.action)}. ${result.message}`
      : `${quote(choice)}. A bot answers { action }.`;
    return { stopped: "illegal", message: `${who} answered ${problem}` };
  }
  function finish(stop: Stop | undefined): Stop | undefined {
    onStep?.(stop);
    return stop;
  }
  const take = (choice: Choice<Action>): Stop | undefined => (signal.aborted ? undefined : finish(play(choice)));
  const fail = (thrown: unknown): Stop | undefined =>
    signal.aborted ? undefined : finish({ stopped: "error", message: `${who} failed: ${messageOf(thrown)}` });

  const bot = typeof seat === "number" ? seats?.[seat] : undefined;
  let answer: Choice<Action> | Promise<Choice<Action>>;
  try {
    answer = bot ? bot(match.turn(signal)) : { action: match.roll() };
  } catch (thrown) {
    return fail(thrown);
  }
  return isPromise(answer) ? Promise.resolve(answer).then(take, fail) : take(answer);
}
