import { ensure, ensureKnownOptions, quote } from "../contract/checks.ts";
import type { ApplyResult, Engine, Outcome, Reasoning, Seat, Turn } from "../contract/engine.ts";
import { GridplayError, refuse } from "../contract/errors.ts";
import { checkOffBoard, isOffBoard } from "../contract/off-board.ts";
import { freshSeed } from "../random/random.ts";
import { createRandomStream, type RandomStream } from "../random/random-stream.ts";
import { checkRecord, type GameRecord } from "../records/record.ts";
import { createHistory, type History, type Move } from "./history.ts";

/** Where a match starts: from options, from a state, or where a record left off. */
export interface MatchSetup<Options, State, Action> {
  /** The game's options; each has a default. */
  readonly options?: Partial<Options>;
  /** Fixes the set-up, chance and the bots' luck. With none, each match draws its own. */
  readonly seed?: number;
  /** A state to play on from, in place of the one that `options` give. */
  readonly defaultState?: State;
  /** Actions to play first, such as the opening that Quoridor's `parseGame` reads. */
  readonly actions?: readonly Action[];
  /** A stored game to go on with. It is used in place of `options`, `seed`, `defaultState` and `actions`. */
  readonly record?: GameRecord<Options, Action, State>;
}

/** A game in play: a store over an engine and a history that can be walked both ways. */
export interface Match<Options, State, Action, Event> {
  /** The rules that it is played by. */
  readonly engine: Engine<Options, State, Action, Event>;
  /** The state at `step`, secrets and all. */
  readonly state: State;
  /** How many actions lead to `state`. */
  readonly step: number;
  /** How many actions the history holds. More than `step` after an undo. */
  readonly length: number;
  /** The events up to `step`. It is copied once a step, so read a long log with `eventAt`. */
  readonly events: readonly Event[];
  /** How the game had ended by `step`, on the board or off it; null while it goes on. */
  readonly outcome: Outcome | null;
  /** Plays an action at `step`, in place of any later ones. A refusal changes nothing. */
  play(action: Action, reasoning?: Reasoning): ApplyResult<State, Event>;
  /**
   * Ends the game off the board, after its last action, and goes there. A game that is over stays as it ended.
   * Throws a `GridplayError` for an outcome with no `winner` or no `reason`.
   */
  end(outcome: Required<Outcome>): void;
  /** The action that chance draws at `step`, for `play`. It is the same however often it is asked. */
  roll(): Action;
  /** What the bot in the seat to act is told. */
  turn(signal: AbortSignal): Turn<State, Action>;
  /** Goes back one step. */
  undo(): void;
  /** Goes forward one step. */
  redo(): void;
  /** Goes to a step, from 0 to `length`. */
  seek(step: number): void;
  /** Forgets the actions after `step`, and an end off the board. */
  truncate(): void;
  /** Starts again: the same game, or another set-up. If that throws, the match stays as it was. */
  restart(setup?: MatchSetup<Options, State, Action>): void;
  /** The game up to a step, by default the current one, as JSON to store. */
  record(step?: number): GameRecord<Options, Action, State>;
  /** Calls `listener` after every change. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  /** The state at any step. */
  stateAt(step: number): State;
  /** The move that led to a step, from 1 to `length`. */
  moveAt(step: number): Move<Action, Event> | undefined;
  /** An event of the whole history, from 0. */
  eventAt(index: number): Event | undefined;
  /** How many events had happened by a step. */
  eventCountAt(step: number): number;
}

/** One game of a match: what `restart` replaces. */
interface Game<Options, State, Action, Event> {
  readonly header: Omit<GameRecord<Options, Action, State>, "actions">;
  readonly history: History<State, Action, Event>;
  readonly stream: RandomStream;
  /** The stream's position at each step, so that an undo rewinds chance. */
  readonly positions: number[];
  state: State;
  step: number;
  rolled?: readonly [Action, number];
  events?: readonly Event[];
  /** How it ended off the board, after the last move. */
  ending?: Outcome;
}

export const SETUP_KEYS: readonly string[] = ["options", "seed", "defaultState", "actions", "record"];

/** Starts a match. Throws a `GridplayError` for bad options, a bad state or a bad record. */
export function createMatch<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  setup: MatchSetup<Options, State, Action> = {},
): Match<Options, State, Action, Event> {
  type ThisGame = Game<Options, State, Action, Event>;
  const listeners = new Set<() => void>();

  function arrive(game: ThisGame, step: number, state: State): void {
    game.step = step;
    game.state = state;
    game.rolled = game.events = undefined;
  }

  const endingAt = (game: ThisGame, step: number): Outcome | undefined =>
    step === game.history.moves.length ? game.ending : undefined;

  function end(game: ThisGame, { winner, reason }: Outcome): void {
    if (!engine.outcome(game.state)) game.ending ??= { winner, reason };
  }

  function roll(game: ThisGame): readonly [Action, number] {
    game.rolled ??= game.stream.drawAt(game.positions[game.step] as number, (random) => {
      ensure(engine.roll && engine.toAct(game.state) === "chance", "not-chance", "It is not chance's turn.");
      return engine.roll(game.state, random);
    });
    return game.rolled;
  }

  function play(game: ThisGame, action: Action, reasoning?: Reasoning): ApplyResult<State, Event> {
    const { step, state, positions } = game;
    if (endingAt(game, step)) return refuse("game-over", "The game is over.");
    // Chance draws even when its action is given, so that a reloaded game finds the stream where it was left.
    const position = engine.toAct(state) === "chance" ? roll(game)[1] : (positions[step] as number);
    const result = game.history.playAt(step, state, action, reasoning);
    if (result.ok) {
      positions[step + 1] = position;
      game.ending = undefined;
      arrive(game, step + 1, result.state);
    }
    return result;
  }

  function newRecord({ options, seed = freshSeed(), defaultState, actions = [] }: MatchSetup<Options, State, Action>) {
    const [resolved, drawn] = createRandomStream(seed).drawAt(0, (random) => engine.resolve(options, random));
    const extras = { ...(drawn > 0 && { drawn }), ...(defaultState !== undefined && { start: defaultState }) };
    return { format: 1, game: engine.id, options: resolved, seed, ...extras, actions } as const;
  }

  function open(from: MatchSetup<Options, State, Action>): ThisGame {
    ensureKnownOptions(from, SETUP_KEYS);
    const record: GameRecord<Options, Action, State> = from.record ?? newRecord(from);
    checkRecord(record);
    ensure(record.game === engine.id, "wrong-game", `This is a record of ${quote(record.game)}, not of ${engine.id}.`);
    const { actions, ...header } = record;
    if (header.start !== undefined) engine.checkState?.(header.start);
    const state = header.start ?? engine.start(header.options);
    const stream = createRandomStream(header.seed ?? 0);
    const game = {
      header,
      history: createHistory(engine, state),
      stream,
      positions: [header.drawn ?? 0],
      state,
      step: 0,
    };
    for (const action of actions) {
      const result = play(game, action);
      if (result.ok) continue;
      const message = `Action ${game.step + 1} of the record, ${quote(action)}, is illegal: ${result.message}`;
      throw new GridplayError("illegal-action", message);
    }
    // An app may have stored an `outcome` of its own there, which is then kept as it is.
    if (isOffBoard(header.outcome)) {
      end(game, header.outcome);
      delete header.outcome;
    }
    return game;
  }

  let game = open(setup);
  const clamp = (step: number): number => Math.max(0, Math.min(Math.trunc(step) || 0, game.history.moves.length));
  const stateAt = (step: number): State => (step === game.step ? game.state : game.history.stateAt(clamp(step)));
  const eventCountAt = (step: number): number => game.history.eventCounts[clamp(step)] as number;

  function notify(): void {
    for (const listener of listeners) listener();
  }

  function seek(step: number): void {
    if (clamp(step) === game.step) return;
    arrive(game, clamp(step), stateAt(step));
    notify();
  }

  function record(step = game.step): GameRecord<Options, Action, State> {
    const actions = game.history.moves.slice(0, clamp(step)).map((move) => move.action);
    const outcome = endingAt(game, actions.length);
    return { ...game.header, actions, ...(outcome && { outcome }) };
  }

  return {
    engine,
    get state() {
      return game.state;
    },
    get step() {
      return game.step;
    },
    get length() {
      return game.history.moves.length;
    },
    get events() {
      game.events ??= game.history.events.slice(0, eventCountAt(game.step));
      return game.events;
    },
    get outcome() {
      return endingAt(game, game.step) ?? engine.outcome(game.state);
    },
    end(outcome) {
      checkOffBoard(outcome);
      const { length } = game.history.moves;
      arrive(game, length, stateAt(length));
      end(game, outcome);
      notify();
    },
    play(action, reasoning) {
      const result = play(game, action, reasoning);
      if (result.ok) notify();
      return result;
    },
    roll: () => roll(game)[0],
    turn(signal) {
      const seat = engine.toAct(game.state) as Seat;
      const view = engine.view(game.state, seat);
      return { view, actions: engine.actions(view), random: game.stream.forBot(seat, game.step), signal };
    },
    undo: () => seek(game.step - 1),
    redo: () => seek(game.step + 1),
    seek,
    truncate() {
      game.history.truncate(game.step);
      game.ending = undefined;
      notify();
    },
    restart(next = { record: { ...game.header, actions: [] } }) {
      game = open(next);
      notify();
    },
    record,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    stateAt,
    moveAt: (step) => game.history.moves[step - 1],
    eventAt: (index) => game.history.events[index],
    eventCountAt,
  };
}
