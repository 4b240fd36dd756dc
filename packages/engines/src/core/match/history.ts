import type { ApplyResult, Engine, Reasoning, Seat } from "../contract/engine.ts";

/** One played action. */
export interface Move<Action, Event> extends Reasoning {
  /** Who played it. */
  readonly seat: Seat | "chance";
  /** What was played. */
  readonly action: Action;
  /** What everyone saw of it. */
  readonly events: readonly Event[];
}

/** A line of play from a first state. Step `n` is the state after `n` moves. */
export interface History<State, Action, Event> {
  readonly moves: readonly Move<Action, Event>[];
  readonly events: readonly Event[];
  /** For each step, how many events had happened by then. */
  readonly eventCounts: readonly number[];
  stateAt(step: number): State;
  /** Plays `action` in `state`, the state of `step`. Unless it is refused, it replaces every later move. */
  playAt(step: number, state: State, action: Action, reasoning?: Reasoning): ApplyResult<State, Event>;
  truncate(step: number): void;
}

// A seek replays fewer than this many moves, and a history holds one state for this many.
const CHECKPOINT_GAP = 32;

export function createHistory<State, Action, Event>(
  engine: Pick<Engine<unknown, State, Action, Event>, "apply" | "toAct">,
  first: State,
): History<State, Action, Event> {
  const moves: Move<Action, Event>[] = [];
  const events: Event[] = [];
  const eventCounts = [0];
  const checkpoints = [first];

  function truncate(step: number): void {
    if (step === moves.length) return;
    moves.length = step;
    eventCounts.length = step + 1;
    events.length = eventCounts[step] as number;
    checkpoints.length = Math.floor(step / CHECKPOINT_GAP) + 1;
  }

  return {
    moves,
    events,
    eventCounts,
    truncate,
    stateAt(step) {
      let state = checkpoints[Math.floor(step / CHECKPOINT_GAP)] as State;
      for (const { action } of moves.slice(step - (step % CHECKPOINT_GAP), step)) {
        // It was legal when it was played, and `apply` is pure.
        state = (engine.apply(state, action) as { state: State }).state;
      }
      return state;
    },
    playAt(step, state, action, reasoning) {
      const result = engine.apply(state, action);
      if (!result.ok) return result;
      truncate(step);
      moves.push({
        seat: engine.toAct(state) as Seat | "chance",
        action,
        events: result.events,
        why: reasoning?.why,
        annotations: reasoning?.annotations,
      });
      for (const event of result.events) events.push(event);
      eventCounts.push(events.length);
      if (moves.length % CHECKPOINT_GAP === 0) checkpoints.push(result.state);
      return result;
    },
  };
}
