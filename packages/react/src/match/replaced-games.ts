import type { GameRecord } from "gridplay/engines";
import { type Game, openGame } from "./game.ts";
import type { AnyEngine } from "./types.ts";

// Each stroke of paint replaces a game, so this is also how many strokes can be taken back.
const MOST_KEPT = 50;

/** The games that others have replaced, which an undo at the start brings back, the latest first. */
export class ReplacedGames {
  /** A stored one stays a record until it is wanted. */
  #kept: readonly (Game | GameRecord)[];

  constructor(stored: readonly GameRecord[] = []) {
    this.#kept = stored;
  }

  get isEmpty(): boolean {
    return this.#kept.length === 0;
  }

  keep(game: Game): void {
    game.sideLine = undefined;
    if (game.status.is !== "failed") this.#kept = [game, ...this.#kept].slice(0, MOST_KEPT);
  }

  /** Undefined if there is none that opens. */
  take(engine: AnyEngine): Game | undefined {
    const [last, ...earlier] = this.#kept;
    this.#kept = earlier;
    if (!last || "match" in last) return last;
    const game = openGame(engine, { record: last });
    return game.status.is === "failed" ? this.take(engine) : game;
  }
}
