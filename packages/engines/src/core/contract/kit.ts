import type { Noted } from "../reading/notes.ts";
import type { TextInput } from "../reading/text.ts";
import type { Bot, Engine, Seat } from "./engine.ts";

/** One played action with the states on both sides of it. */
export interface Transition<State, Action, Event> {
  readonly before: State;
  readonly action: Action;
  readonly events: readonly Event[];
  readonly after: State;
}

/** A seat as people know it. */
export interface KitSeat {
  /** Its number. */
  readonly seat: Seat;
  /** What it is called. */
  readonly name: string;
  /** The name of the bot that plays it by default. */
  readonly bot: string;
  /** The bots that can play it, where not all of the game's can. */
  readonly botNames?: readonly string[];
}

/** What the command line, the custom element and the file viewer need of a game, beside its engine. */
export interface GameKit<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  /** The game's rules. */
  readonly engine: Engine<Options, State, Action, Event>;
  /** The game's name for people. */
  readonly title: string;
  /** The seats of a game in this state, in order. */
  seats(state: State): readonly KitSeat[];
  /** The names that `bot` takes. */
  readonly botNames: readonly string[];
  /** The built-in bot of that name, if there is one. */
  bot(name: string): Bot<State, Action> | undefined;
  /**
   * Reads the game's own kind of file: a board, a map or a move list. Throws a `GridplayError`.
   * `options` are those that the user gave beside it, for a file that cannot be read without them.
   */
  readFile?(
    input: TextInput,
    options?: Partial<Options>,
  ): Noted & {
    readonly options: Partial<Options>;
    readonly defaultState?: State;
    readonly actions?: readonly Action[];
  };
  /** Resolved options without the places or teams that chance can draw, so that a new game draws its own. */
  withoutDraws?(options: Options): Partial<Options>;
  /** An action as one line, as a person would type it. */
  formatAction(action: Action): string;
  /**
   * Reads a line that `formatAction` writes. Throws a `GridplayError` if it is no action; whether it is legal is for `apply`
   * to say.
   */
  parseAction(text: string, view: State): Action;
  /** What the handout's console prints before the first action. */
  printStart(state: State): readonly string[];
  /** What the handout's console prints for one action, and at the end of the game. */
  printStep(transition: Transition<State, Action, Event>): readonly string[];
}
