import type { Bot, GameRecord, Outcome, Seat } from "gridplay/engines";

/** The `detail` of each event that `<gridplay-board>` sends. All of them bubble, out of shadow roots too. */
export interface GridplayEventDetails {
  /** A game was opened, and the board shows it. */
  "gridplay-ready": { readonly game: string; readonly step: number; readonly length: number };
  /** The user made a legal action. */
  "gridplay-action": { readonly action: unknown; readonly seat: Seat };
  /** A person, a bot or chance moved, or a move was undone or redone, or the game restarted. */
  "gridplay-change": { readonly record: GameRecord };
  /** The board shows another step. */
  "gridplay-step": { readonly step: number; readonly length: number };
  /** The game on the board came to its end. Showing that end again sends none. */
  "gridplay-end": Outcome;
  /** The attributes make no game. The message is on show in the board's place. */
  "gridplay-error": { readonly code: string; readonly message: string };
}

/** The events of `<gridplay-board>`, by name. */
export type GridplayEventMap = { [Name in keyof GridplayEventDetails]: CustomEvent<GridplayEventDetails[Name]> };

/** The bot in each seat: a built-in one by its name, or a function. */
export type BotsBySeat = Readonly<Partial<Record<Seat, string | Bot<never, unknown>>>>;

/**
 * `<gridplay-board>`. Each property has an attribute of the same name in kebab-case, and also takes that attribute's
 * text. Setting a property changes no attribute, and the last one set wins. A switch is on when it is empty or `"true"`.
 */
export interface GridplayBoardElement extends HTMLElement {
  /** The game's id: `"quoridor"`, `"santa"`, `"gatherer"`, `"battle"` or `"botclean"`. A record names its own. */
  game: string | null;
  /** The game's options, or their JSON. Beside a record they are for New game, which otherwise takes the record's and draws its chance anew. */
  options: object | string | null;
  /** Fixes the set-up, chance and the bots' luck. */
  seed: number | string | null;
  /**
   * Takes a record, its JSON, a share link, or the URL of a record's file, and wins over `options` and `seed`.
   * Reads as the game on the board, with all its moves and secrets; null while there is none.
   */
  get record(): GameRecord | null;
  set record(record: GameRecord | string | null);
  /** The step on show. Setting it shows the nearest that the game has. By default a link's step, or else the last. */
  get step(): number;
  set step(step: number | string | null);
  /** Whether people and bots play on from a record, which otherwise is only replayed. */
  playable: boolean | string | null;
  /** Who is no person: `"2:strong"`, `"1 2"` for those seats' usual bots, `"all"`, `"none"`, or an object. */
  bots: BotsBySeat | string | null;
  /** The seat whose view is shown, or `"all"`. By default the user's seat, and all in a finished game's replay. */
  viewer: Seat | string | null;
  /** `"light"`, `"dark"`, or `"page"` for the page's `color-scheme`. By default the user's system decides. */
  theme: string | null;
  /** Whether the timeline is shown. By default it is. */
  timeline: boolean | string | null;
  /** Whether bots, chance and a replay start by themselves. By default as on the React board, and not in a replay. */
  autoplay: boolean | string | null;
  /** The pause before each move of a bot, of chance or of a replay, in milliseconds. */
  delay: number | string | null;
  /** Whether a share link in the page's own address is opened, in place of `game` and `record`. */
  followLink: boolean | string | null;
  /** More props for the React board, such as `{ flipped: true }` or its `labels`, or their JSON. An unknown one is an error. */
  boardProps: object | string | null;
  /** Replaces the timeline's strings. */
  timelineLabels: object | string | null;
  /** Reads as the state on show, secrets and all; null while there is none. Setting it, or its JSON, draws a diagram. */
  state: unknown;
  /** A Quoridor position string, to draw as a diagram under the rules in `options`. */
  position: string | null;
  /** Drops the game on the board, and opens the one that the attributes name again. */
  restart(): void;
  /** A share link to the game and the step on show, which reveals its secrets. By default it is to this page. */
  createLink(page?: string): string;
}

declare global {
  interface HTMLElementTagNameMap {
    "gridplay-board": GridplayBoardElement;
  }
  interface GlobalEventHandlersEventMap extends GridplayEventMap {}
}
