import type { Bot, Engine, Seat } from "./contract.ts";
import type { TextInput } from "./text.ts";

/** One played action with the states on both sides of it. */
export interface Transition<State, Action, Event> {
  readonly before: State;
  readonly action: Action;
  readonly events: readonly Event[];
  readonly after: State;
}

/** What the command line, the custom element and the file viewer need of a game, beside its engine. */
export interface GameKit<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  readonly engine: Engine<Options, State, Action, Event>;
  /** The game's name for people. */
  readonly title: string;
  /** The seats of a game in this state, in order: what each is called, and the name of the bot that plays it by default. */
  seats(state: State): readonly { readonly seat: Seat; readonly name: string; readonly bot: string }[];
  /** The names that `bot` takes. */
  readonly botNames: readonly string[];
  /** The built-in bot of that name, if there is one. */
  bot(name: string): Bot<State, Action> | undefined;
  /** Reads the game's own kind of file: a board, a map or a move list. Throws a `GridplayError`. */
  readFile?(input: TextInput): {
    readonly options: Partial<Options>;
    readonly defaultState?: State;
    readonly actions?: readonly Action[];
  };
  /** An action as one line, as a person would type it. */
  formatAction(action: Action): string;
  /** Reads such a line. Throws a `GridplayError` if it is no action; whether it is legal is for `apply` to say. */
  parseAction(text: string, view: State): Action;
  /** What the handout's console prints before the first action. */
  printStart(state: State): readonly string[];
  /** What the handout's console prints for one action, and at the end of the game. */
  printStep(transition: Transition<State, Action, Event>): readonly string[];
}
