import type { Seat } from "../../../core/contract/engine.ts";
import type { QuoridorAction } from "../types.ts";

/**
 * Why a move has its verdict. It is a fact that can be counted on the board, and may not be all that the search saw.
 */
export interface ReviewReason {
  /**
   * A stable name, for translations. A sound move has `goal`, `step`, `wall` or `pass`. A fault has the plainest of the
   * others that fits, or else `outlook`: its cost shows only later.
   */
  readonly code:
    | "goal"
    | "step"
    | "wall"
    | "pass"
    | "missed-win"
    | "allows-wall"
    | "allows-jump"
    | "missed-wall"
    | "blocks-self"
    | "wasted-wall"
    | "detour"
    | "outlook";
  /** The reason in plain English. */
  readonly message: string;
  /** The number of steps that the message names, if it names one. */
  readonly steps?: number;
  /** The opponent's move that the message names, if it names one. */
  readonly threat?: QuoridorAction;
}

/** What a review says of one move. */
export interface ReviewedMove {
  /** The step that it leads to: 1 for the record's first action. */
  readonly step: number;
  /** Who made it. */
  readonly seat: Seat;
  /** The move. */
  readonly action: QuoridorAction;
  /**
   * That player's chances of winning before the move, from 0 to 1. They are estimates, fitted to self-play on 9 by 9.
   */
  readonly before: number;
  /** The same player's chances after it. */
  readonly after: number;
  /**
   * `"best"` is the search's own move. A move that gives away chances of 0.12 is an inaccuracy, of 0.2 a mistake and of
   * 0.35 a blunder. Any other is `"good"`, or `"lost"` if it leaves chances below 0.05.
   */
  readonly verdict: "best" | "good" | "lost" | "inaccuracy" | "mistake" | "blunder";
  /** The search's own choice, whatever the verdict. */
  readonly best: QuoridorAction;
  /** The move to play instead of an inaccuracy, a mistake or a blunder. Otherwise null. */
  readonly better: QuoridorAction | null;
  /** What the move does, or what is wrong with it. */
  readonly reason: ReviewReason;
}

/** A game's review, whole or so far. It is plain JSON. */
export interface GameReview {
  /** The moves that have been rated, from the first. */
  readonly moves: readonly ReviewedMove[];
  /** The share of the work that is done. Until it is 1, a second look may change a rating. */
  readonly progress: number;
}
