import type { GameRecord, MatchSetup, Seats } from "gridplay/engines";
import type { SaveProblem } from "../board/match-controls.ts";
import type { ControlledProps } from "../board/props.ts";

/**
 * The options of `useMatch`. A board that runs its own match takes them as props. A new value of `options`, `seed`,
 * `defaultState`, `actions` or `record` starts a new game. They are compared by value, so they can be written inline. The
 * New game button does not play `actions` again. After a game from a `record`, that button uses `options` and a new seed. If
 * there are no `options`, it uses the record's set-up.
 */
export interface UseMatchOptions<Options, State, Action> extends MatchSetup<Options, State, Action> {
  /**
   * The bot in each seat. A person plays each seat that has no bot. Changing a bot does not restart the game, so bots can be
   * written inline. A thinking bot's `signal` is aborted, and its answer dropped, on undo, seek, pause, restart and unmount.
   */
  readonly seats?: Seats<State, Action>;
  /**
   * The pause before each move of a bot or of chance, in milliseconds at speed 1. By default it is 500. A board that runs
   * its own match has 300 for BotClean, 120 for the gatherer and 900 for a battle.
   */
  readonly delayMs?: number;
  /** Whether bots and chance start by themselves, as they do by default. With `false` they wait for Play or Step. */
  readonly autoPlay?: boolean;
  /** The step at which to open a `record`. By default its last. */
  readonly defaultStep?: number;
  /** Earlier games, the latest first, as `useSavedGame` gives them. Undo before a game's first move opens the previous game. */
  readonly previousRecords?: readonly GameRecord<Options, Action, State>[];
  /** What kept the game from being stored, from `useSavedGame`. The board's `Message` says so. */
  readonly saveProblem?: SaveProblem;
  /**
   * Called with the record to save, after each move, undo, redo, end and new game. Looking back and side lines do not call
   * it. You can keep the record in your state and pass it back as `record`: the game just goes on, even if your state lags
   * behind. If you go back to an older record of the game, the later moves are undone, and Redo restores them.
   */
  readonly onChange?: (record: GameRecord<Options, Action, State>, state: State) => void;
}

/** The props that all boards share. A board runs its own match unless it is given a `match` or a `state`. */
export interface BoardProps<Options, State, Action, Event, Labels>
  extends UseMatchOptions<Options, State, Action>,
    ControlledProps<Options, State, Action, Event, Labels> {}
