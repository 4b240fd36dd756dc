import type { Seat } from "../../core/contract/engine.ts";

/** How a game of Quoridor is set up. */
export interface QuoridorOptions {
  /** `"course"` (the default) has fences one square long. `"official"` has walls two squares long. */
  readonly rules: "course" | "official";
  /** Columns, from 3 to 13. By default 9. */
  readonly width: number;
  /** Rows, from 3 to 13. By default 9. */
  readonly height: number;
  /** Walls for each player, from 0 to 99. By default 10, or 5 with four players. */
  readonly walls: number;
  /** By default 2. Four need the official rules. */
  readonly players: 2 | 4;
}

/**
 * A pawn's destination (`"e2"`), a wall (`"e3h"`, `"c4v"`) or `"pass"`. A wall is named by the square nearest a1 of
 * those that it touches. So `"e3h"` lies between rows 3 and 4, along column e, and under the official rules along f
 * too.
 */
export type QuoridorAction = string;

/** A position. Nothing in it is secret. */
export interface QuoridorState {
  /** The rule set. */
  readonly rules: "course" | "official";
  /** Columns. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
  /** Each seat's square, seat 1 first. */
  readonly pawns: readonly string[];
  /** The walls on the board, in the order placed. */
  readonly walls: readonly string[];
  /** The walls that each seat still holds. */
  readonly wallsLeft: readonly number[];
  /** The seat to move. It passes on after a winning move too. */
  readonly turn: Seat;
  /** The seat whose pawn has arrived, or null. */
  readonly winner: Seat | null;
  /** The latest action, with the square that the pawn left if it was a step. Null at the start. */
  readonly last: { readonly seat: Seat; readonly action: QuoridorAction; readonly from: string | null } | null;
  /** The pawns before each of the latest 24 actions since the last wall, oldest first (`"e4 e6"`). Bots read it to avoid repeating. */
  readonly recent: readonly string[];
}

/** Each action gives one step, wall or pass. A win follows the step that ends the game. */
export type QuoridorEvent =
  /** A pawn moves. */
  | { readonly type: "step"; readonly seat: Seat; readonly from: string; readonly to: string }
  /** A wall is placed. */
  | { readonly type: "wall"; readonly seat: Seat; readonly wall: string }
  /** A player has no move. */
  | { readonly type: "pass"; readonly seat: Seat }
  /** A pawn has reached its goal. */
  | { readonly type: "win"; readonly seat: Seat };
