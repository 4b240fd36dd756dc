import type { Seat } from "../../core/contract/engine.ts";

/** A square, counted from 1: `x` is the row and `y` the column. */
export type Position = readonly [x: number, y: number];

/** The side that a player is on. */
export type Role = "student" | "santa";

/** How a player gets to a square. */
export type Travel = "walk" | "ride";

/** A bike station. */
export interface Station {
  /** Its row. */
  readonly x: number;
  /** Its column. */
  readonly y: number;
  /** How many bikes stand there. A set-up gives at most 1,000,000,000. */
  readonly bikes: number;
}

/** What a board file holds. */
export interface BoardFile {
  /** The number of rows, from 1 to 1000. By default 8. */
  readonly xsize: number;
  /** The number of columns, from 1 to 1000. By default 8. */
  readonly ysize: number;
  /** The names in the order of play. The last is Santa. By default Andi, Maxi, Kim and Alex. */
  readonly players: readonly string[];
  /** The bike stations. By default one in each corner, with 2 bikes. */
  readonly stations: readonly Station[];
}

/** A game's set-up. */
export interface SantaOptions extends BoardFile {
  /** The starting square of each player. By default they are drawn at random. */
  readonly starts: readonly Position[];
  /**
   * Draws the squares again until Santa cannot be caught before he has moved. By default false, as in the handout,
   * whose draw allows such a catch in about 15% of games on 8 by 8 and 47% on 5 by 5.
   */
  readonly fairStart?: boolean;
}

/** A player in a state. */
export interface SantaPlayer {
  /** Names may repeat. */
  readonly name: string;
  /** Only the last player can be Santa. */
  readonly role: Role;
  /** Null for Santa in the students' view, until the game is over. */
  readonly position: Position | null;
  /** What is left to spend: 1 for a walk, 2 for a ride. */
  readonly energy: number;
}

/** Where Santa was last seen. */
export interface Sighting {
  /** The square that he was on. */
  readonly position: Position;
  /** The turn at whose start he was seen; 0 for his starting square. */
  readonly turn: number;
  /** Whether a student has stepped there since, which takes the `S` off the console board. */
  readonly wiped: boolean;
}

/** A game at one moment, or one seat's view of it. */
export interface SantaState {
  /** The number of rows. */
  readonly xsize: number;
  /** The number of columns. */
  readonly ysize: number;
  /** The stations in the order of their creation, with the bikes that they hold now. */
  readonly stations: readonly Station[];
  /** The students in the order of play, then Santa. A board with no game on it may hold any of them, or none. */
  readonly players: readonly SantaPlayer[];
  /** The turn in play, from 1. */
  readonly turn: number;
  /** The index in `players` of the one to move. Null when the game is over, and on a board with no game. */
  readonly mover: number | null;
  /** Whether a student has moved in this turn. If none does, Santa wins. */
  readonly studentMoved: boolean;
  /** Where Santa was last seen. Null only on a board with no game. */
  readonly sighting: Sighting | null;
  /** 1 once the students have won, 2 once Santa has. */
  readonly winner: Seat | null;
  /** All that has happened in public, beginning with turn 1. */
  readonly log: readonly SantaEvent[];
  /** Santa's squares, from his first to his present one. Null in the students' view, until the game is over. */
  readonly route: readonly Position[] | null;
}

/** The square that the player to move goes to. */
export type SantaAction = Position;

/** What everyone sees happen. A player who cannot move causes no event. */
export type SantaEvent =
  /** A turn begins. Every fifth shows Santa's square. */
  | { readonly type: "turn"; readonly turn: number; readonly sighting: Position | null }
  /** The student at index `player` moves. */
  | {
      readonly type: "student-move";
      readonly player: number;
      readonly name: string;
      readonly by: Travel;
      readonly from: Position;
      readonly to: Position;
    }
  /** Santa walks, and nobody sees where. */
  | { readonly type: "santa-walk"; readonly name: string }
  /** Santa rides. The bike counts show from where to where. */
  | { readonly type: "santa-ride"; readonly name: string; readonly from: Position; readonly to: Position }
  /** The students win. */
  | { readonly type: "catch"; readonly player: number; readonly name: string; readonly at: Position }
  /** Santa wins. */
  | { readonly type: "escape" };
