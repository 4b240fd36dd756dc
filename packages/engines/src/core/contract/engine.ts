import type { Random } from "../random/random.ts";
import type { Annotations } from "./annotations.ts";
import type { Refusal } from "./errors.ts";

/** A place at the table, counted from 1. */
export type Seat = number;

/** How a game ended. */
export interface Outcome {
  /** The seat that won. It is null for a draw, and in a game that nobody wins. */
  readonly winner: Seat | null;
  /** Why the game ended off the board. A game that its rules have ended has none. */
  readonly reason?: "resignation" | "time" | "agreement" | (string & {});
}

/** What an action led to: the next state and its public events, or the reason why it was refused. */
export type ApplyResult<State, Event> =
  { readonly ok: true; readonly state: State; readonly events: readonly Event[] } | Refusal;

/** A game's rules, as pure functions over immutable JSON. */
export interface Engine<Options, State, Action, Event> {
  /** The game's name in records, on the command line and in its import path. */
  readonly id: string;
  /** Where a match between bots stops, for rules that let it go on for ever. */
  readonly stepLimit?: number;
  /** Whether every seat can tell the whole first state from its view, though the view leaves a part out. */
  readonly hasPublicStart?: boolean;
  /** Fills in the defaults and draws the random set-up. Throws a `GridplayError` for bad options. */
  resolve(options?: Partial<Options>, random?: Random): Options;
  /** The first state. Draws nothing when the options are resolved. */
  start(options?: Partial<Options>, random?: Random): State;
  /** How many seats a game in this state has. */
  seatCount?(state: State): number;
  /** Who acts next; null when the game is over. */
  toAct(state: State): Seat | "chance" | null;
  /** The legal actions of the seat to act. */
  actions(state: State): readonly Action[];
  /** Draws chance's action. */
  roll?(state: State, random: Random): Action;
  /** Plays an action. An illegal or malformed one is refused, never thrown. */
  apply(state: State, action: Action): ApplyResult<State, Event>;
  /** How the game ended; null while it goes on. */
  outcome(state: State): Outcome | null;
  /** Whether an event is the one that tells the game's end, whatever its `type` is called in this game. */
  isEnd?(event: Event): boolean;
  /** The score so far, in games that have one. */
  score?(state: State): number;
  /** The state as a seat knows it: the same shape, with its secrets set to null. */
  view(state: State, seat: Seat): State;
  /** The handout's console line for an event. */
  describe(event: Event): string;
  /** The handout's console board. */
  render(state: State): string;
  /** Throws a `GridplayError` that names the fault unless `state` is a state or a view of this game. */
  checkState?(state: unknown): void;
}

/** An engine that has these of the optional members. */
export type Having<Base, Members extends keyof Base> = Base & Required<Pick<Base, Members>>;

/** All that a bot is told when it is to act. */
export interface Turn<State, Action> {
  /** The state as the bot's seat knows it, with all that the seat has seen so far. Secrets are null. */
  readonly view: State;
  /** The legal actions. */
  readonly actions: readonly Action[];
  /** A generator of this call's own, derived from the match's seed, the seat and the step. */
  readonly random: Random;
  /** Aborted when the answer is no longer wanted. */
  readonly signal: AbortSignal;
}

/** A bot's account of an action. */
export interface Reasoning {
  /** One line for the person watching. It is shown after the move, so tell what the bot saw and not what it sees. */
  readonly why?: string;
  /** What the board should draw with it. */
  readonly annotations?: Annotations;
}

/** A bot's answer. */
export interface Choice<Action> extends Reasoning {
  /** What to play. */
  readonly action: Action;
}

/**
 * A player that is a function of its turn. It must keep nothing between calls and draw only from the turn's `random`. A
 * seed then repeats its game, and an undo cannot confuse it.
 */
export type Bot<State, Action> = (turn: Turn<State, Action>) => Choice<Action> | Promise<Choice<Action>>;

/** The bot in each seat. A seat with none is a person's. */
export type Seats<State, Action> = Readonly<Partial<Record<Seat, Bot<State, Action>>>>;
