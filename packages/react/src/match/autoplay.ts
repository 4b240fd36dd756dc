import { type Choice, type Match, playChoice, type Seats, type Stop, stopForThrow } from "gridplay/engines";

/** Asks the bot in the seat to act, or chance, and plays the answer unless `signal` is aborted first. */
export function playAutomatically<Options, State, Action, Event>(
  store: Match<Options, State, Action, Event>,
  seats: Seats<State, Action> | undefined,
  signal: AbortSignal,
  done: (stop: Stop | undefined) => void,
): void {
  const seat = store.engine.toAct(store.state);
  const bot = typeof seat === "number" ? seats?.[seat] : undefined;
  const fail = (thrown: unknown): unknown => signal.aborted || done(stopForThrow(store, thrown));
  const land = (choice: Choice<Action>): unknown => signal.aborted || done(playChoice(store, choice));
  let answer: Choice<Action> | Promise<Choice<Action>>;
  try {
    answer = bot ? bot(store.turn(signal)) : { action: store.roll() };
  } catch (thrown) {
    fail(thrown);
    return;
  }
  // A synchronous bot moves within its timer, so that advancing fake timers is enough to see the move.
  if ((answer as Partial<Promise<unknown>> | undefined)?.then) (answer as Promise<Choice<Action>>).then(land, fail);
  else land(answer as Choice<Action>);
}
