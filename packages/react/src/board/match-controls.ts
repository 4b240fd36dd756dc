import type { ApplyResult, Match, MatchSetup, Outcome, Seat, Seats, Stop } from "gridplay/engines";

type Reading = "engine" | "state" | "step" | "length" | "events" | "record";
type History = "stateAt" | "moveAt" | "eventAt" | "eventCountAt";

/** Why a game on the board may not be the one that a reload brings back. */
export type SaveProblem = "refused" | "overtaken";

/** All that can be read of a game, or of a side line. */
export interface MatchReading<Options = unknown, State = unknown, Action = unknown, Event = unknown>
  extends Pick<Match<Options, State, Action, Event>, Reading | History> {
  /** The step that play has reached. An earlier `step` is a look back. Moves between `latest` and `length` have been undone. */
  readonly latest: number;
  /** Who acts next, or null when the game is over. */
  readonly toAct: Seat | "chance" | null;
  /** How the game ended, or null while it goes on. */
  readonly outcome: Outcome | null;
  /** Whether a person plays the given seat. */
  isPerson(seat: Seat): boolean;
}

/** Moves that are tried without touching the game. */
export interface SideLine<Options, State, Action, Event> {
  /** The step at which it leaves the game. */
  readonly from: number;
  /** Whether it was opened with bots of its own. */
  readonly hasOwnSeats: boolean;
  /** The game, which waits meanwhile. */
  readonly game: MatchReading<Options, State, Action, Event>;
}

/** A running match, as `useMatch` returns it. It is a new object after every change. Its `state` holds the secrets too. */
export interface MatchControls<Options = unknown, State = unknown, Action = unknown, Event = unknown>
  extends MatchReading<Options, State, Action, Event> {
  /** The open side line, or null. While one is open, the other members read and walk that line. */
  readonly sideLine: SideLine<Options, State, Action, Event> | null;
  /** The `saveProblem` that the match was given. */
  readonly saveProblem: SaveProblem | undefined;
  /** Whether bots, chance and recorded moves go on by themselves. */
  readonly playing: boolean;
  /** What `delayMs` is divided by. */
  readonly speed: number;
  /** Why the match paused itself: a bot threw, answered illegally, or reached the step limit. `resume` tries again. */
  readonly stop: Stop | null;
  /** What is wrong with the options, state or record given. Boards show it, and nothing is played or reported. */
  readonly error: Error | null;
  /** Whether `undo` has anything to take back. */
  readonly canUndo: boolean;
  /** Plays a person's action in place of any undone ones, or returns the refusal. During a look back, it opens a side line. */
  play(action: Action): ApplyResult<State, Event>;
  /**
   * Ends the game off the board, such as by resignation, time or agreement. The first end stands, and the record keeps it.
   * The end belongs to the last step, so `undo` takes it back too.
   */
  end(outcome: Required<Outcome>): void;
  /**
   * Takes back a person's last decision, whichever step is on show. Where no person plays, it takes back one step. If there
   * is no move left to take back, it opens the previous game, which `restart` or `keepLine` replaced.
   */
  undo(): void;
  /** Goes forward to a person's next decision, or by one step where no person plays. */
  redo(): void;
  /** Shows a step, where the match waits until a person moves or it is resumed. Going past `latest` redoes those moves. */
  seek(step: number): void;
  /** Makes one recorded move, or one move of a bot or of chance, and waits. */
  stepForward(): void;
  /** Forgets the moves after the current step, and plays on from it. */
  playOn(): void;
  /** Opens a side line at a step of the game, by default the current one. `seats` gives it other bots than the game's. */
  openSideLine(line?: { readonly from?: number; readonly seats?: Seats<State, Action> }): void;
  /** Makes the side line the game, and calls `onChange`. A line with no move of its own cannot be kept. */
  keepLine(): void;
  /** Ends a side line or a look back. With neither, it redoes all that was undone. */
  backToGame(): void;
  /** Pauses bots, chance and playback. */
  pause(): void;
  /** Goes on after a pause or a `stop`. Recorded moves that lie ahead are played first. */
  resume(): void;
  /** Goes on with no waits, until the end, a person's turn or a pause. `onChange` is called once for each batch of moves. */
  playToEnd(): void;
  /** Sets how many times faster than `delayMs` the match goes. */
  setSpeed(speed: number): void;
  /** Starts a new game, or opens another set-up or record. Throws a `GridplayError` for a bad one, and keeps the game. */
  restart(setup?: MatchSetup<Options, State, Action>): void;
}

/** A match of any game, for code that looks inside no state and no action. Only bots are tied to one game's types. */
export type AnyControls = Omit<MatchControls, "openSideLine">;

/** The game of a match, whether or not a side line is on show. */
export function gameOf<Options, State, Action, Event>(
  match: Omit<MatchControls<Options, State, Action, Event>, "openSideLine">,
): MatchReading<Options, State, Action, Event> {
  return match.sideLine?.game ?? match;
}
