import type { GameRecord, MatchSetup, Seats } from "gridplay/engines";
import type { SaveProblem } from "../board/match-controls.ts";
import type { ControlledProps } from "../board/props.ts";

/**
 * What `useMatch` takes, and so what a lone board takes. A new value of `options`, `seed`, `defaultState`, `actions` or
 * `record` starts a new game. They are compared by value, so they can be written inline. New game starts without
 * `actions`. After a `record` it takes `options` and a new seed, or keeps the record's set-up if there are no `options`.
 */
export interface UseMatchOptions<Options, State, Action> extends MatchSetup<Options, State, Action> {
  /**
   * The bot in each seat. A seat with none is a person's. A new bot restarts nothing, so bots can be written inline. A
   * thinking bot's `signal` is aborted, and its answer dropped, on undo, seek, pause, restart and unmount.
   */
  readonly seats?: Seats<State, Action>;
  /**
   * The pause before each move of a bot or of chance, in milliseconds at speed 1. By default it is 500. A lone board of
   * BotClean has 300, of the gatherer 120, and of a battle 900.
   */
  readonly delayMs?: number;
  /** Whether bots and chance start by themselves, as they do by default. With `false` they wait for Play or Step. */
  readonly autoPlay?: boolean;
  /** The step at which to open a `record`. By default its last. */
  readonly defaultStep?: number;
  /** The games that `record` replaced, the latest first, from `useSavedGame`. Undo at the start brings them back. */
  readonly previousRecords?: readonly GameRecord<Options, Action, State>[];
  /** What kept the game from being stored, from `useSavedGame`. The board's `Message` says so. */
  readonly saveProblem?: SaveProblem;
  /**
   * Called with the game that a reload should bring back, after each move, undo, redo, end and new game. Looking back and
   * side lines do not call it. The record may be passed back as `record`, even late, and starts no new game. An older
   * record of the same game undoes the later moves, and Redo brings them back.
   */
  readonly onChange?: (record: GameRecord<Options, Action, State>, state: State) => void;
}

/** The props that all boards share. A board runs its own match unless it is given a `match` or a `state`. */
export interface BoardProps<Options, State, Action, Event, Labels>
  extends UseMatchOptions<Options, State, Action>,
    ControlledProps<Options, State, Action, Event, Labels> {}
