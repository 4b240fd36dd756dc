import type { Choice, Match, Seats } from "gridplay/engines";

interface Question<State, Action> {
  readonly seats: Seats<State, Action> | undefined;
  /** Once it is aborted, neither callback is called. */
  readonly signal: AbortSignal;
  readonly onChoice: (choice: Choice<Action>) => void;
  readonly onThrow: (thrown: unknown) => void;
}

function isPromise<Value>(value: Value | Promise<Value>): value is Promise<Value> {
  return typeof (value as Partial<Promise<Value>> | undefined)?.then === "function";
}

/** Asks the bot in the seat to act, or chance, for its move. */
export function askForMove<Options, State, Action, Event>(
  match: Match<Options, State, Action, Event>,
  { seats, signal, onChoice, onThrow }: Question<State, Action>,
): void {
  const seat = match.engine.toAct(match.state);
  const bot = typeof seat === "number" ? seats?.[seat] : undefined;
  const answer = (choice: Choice<Action>): void => {
    if (!signal.aborted) onChoice(choice);
  };
  const fail = (thrown: unknown): void => {
    if (!signal.aborted) onThrow(thrown);
  };
  let choice: Choice<Action> | Promise<Choice<Action>>;
  try {
    choice = bot ? bot(match.turn(signal)) : { action: match.roll() };
  } catch (thrown) {
    fail(thrown);
    return;
  }
  // A synchronous bot moves within its timer, so that advancing fake timers is enough to see the move.
  if (isPromise(choice)) choice.then(answer, fail);
  else answer(choice);
}
