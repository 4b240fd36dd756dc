/**
 * One of the four games. In `"stochastic"`, cleaning the one dirty cell drops another, and the score is the cells
 * cleaned over 4. The others have fixed dirt, and score the moves to spare over 40 (`"classic"`), 10 (`"large"`) or 25
 * (`"partial"`). In the partial game the bot sees only its 8 neighbours.
 */
export type BotCleanVariant = "stochastic" | "classic" | "large" | "partial";

/** A place on the grid, counted from 0 at the top left. */
export type BotCleanCell = readonly [row: number, col: number];

/** What the bot can do with one move. */
export type BotCleanMove = "UP" | "DOWN" | "LEFT" | "RIGHT" | "CLEAN";

/** The bot's move, or chance's new dirt. */
export type BotCleanAction = BotCleanMove | { readonly dirt: BotCleanCell };

/** A grid's rows in the input format, each a string or a list of characters: `b` bot, `d` dirt, `-` clean, `o` hidden. */
export type BotCleanRows = readonly (string | readonly string[])[];

/** What a bot is given for one move. */
export interface BotCleanInput {
  /** The bot's row. */
  readonly row: number;
  /** The bot's column. */
  readonly col: number;
  /** The rows, top first. */
  readonly board: string[];
}

/** A game's set-up. */
export interface BotCleanOptions {
  /** Which game. By default `"stochastic"`. */
  readonly variant: BotCleanVariant;
  /** How many rows: 5, or in the large game 1 to 50, by default 12. */
  readonly height: number;
  /** How many columns: 5, or in the large game 1 to 50, by default 12. */
  readonly width: number;
  /** The row that the bot starts in. By default 0. */
  readonly row: number;
  /** The column that the bot starts in. By default 0. */
  readonly col: number;
  /**
   * The dirty cells, or how many to draw. The stochastic game has exactly one. By default the others draw 28% of the
   * cells, at most 20, and fewer on a big grid so that 200 moves can do.
   */
  readonly dirt: number | readonly BotCleanCell[];
  /**
   * A grid in place of `height`, `width` and `dirt`. Its `b` places the bot, and each `o` is dirty with a chance of
   * 28%.
   */
  readonly board?: BotCleanRows;
}

/** A game at one moment. */
export interface BotCleanState {
  /** Which game it is. */
  readonly variant: BotCleanVariant;
  /** The number of rows. */
  readonly height: number;
  /** The number of columns. */
  readonly width: number;
  /** Where the bot is. */
  readonly bot: BotCleanCell;
  /** The cells that it has stood on before, oldest first. */
  readonly trail: readonly BotCleanCell[];
  /** The dirt that the bot has seen. Outside the partial game that is all of it. */
  readonly dirt: readonly BotCleanCell[];
  /** The dirt that it has not seen yet. Null in a view of the partial game, until that is over. */
  readonly hiddenDirt: readonly BotCleanCell[] | null;
  /** The dirt that it has cleaned, oldest first. */
  readonly cleaned: readonly BotCleanCell[];
  /** How many of its 200 moves it has made. */
  readonly moves: number;
}

/** Something that happened. */
export type BotCleanEvent =
  /** The bot steps to `at`. */
  | { readonly type: "moved"; readonly move: Exclude<BotCleanMove, "CLEAN">; readonly at: BotCleanCell }
  /** It cleans the dirt under it. */
  | { readonly type: "cleaned"; readonly at: BotCleanCell }
  /** It spends a CLEAN on a clean cell. */
  | { readonly type: "wasted"; readonly at: BotCleanCell }
  /** New dirt falls. */
  | { readonly type: "dirtied"; readonly at: BotCleanCell }
  /** The game is over. */
  | { readonly type: "ended"; readonly cleaned: number; readonly moves: number; readonly score: number };
