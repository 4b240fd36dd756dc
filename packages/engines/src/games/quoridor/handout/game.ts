import { ensureKnownOptions, isInteger } from "../../../core/contract/checks.ts";
import { consoleLog, HANDOUT_OPTIONS, type HandoutOptions, type Log } from "../../../core/contract/handout.ts";
import { quoridor } from "../engine.ts";
import { squareName } from "../rules/squares.ts";
import type { QuoridorAction, QuoridorState } from "../types.ts";

type Coordinates = readonly [x: number, y: number];

const FAIR_PLAY = "breaks the fair play rule";
const LAST_LINE = 8;

function isCell(value: unknown): value is Coordinates {
  return Array.isArray(value) && value.length === 2 && [...value].every((part) => isInteger(part, 0, LAST_LINE));
}

/**
 * The handout's game: 9 by 9, two players, ten one-square fences each. Coordinates are 0-based `[x, y]`. `x` is the
 * column, so `[4, 1]` is e2. A malformed call answers false and changes nothing.
 */
export class QuoridorGame {
  #state: QuoridorState = quoridor.start();
  readonly #log: Log;

  constructor(options: HandoutOptions = {}) {
    ensureKnownOptions(options, HANDOUT_OPTIONS);
    this.#log = options.log ?? consoleLog;
  }

  /** Moves a player's pawn. False, with nothing changed, if that is not allowed. */
  movePawn(player: number, position: Coordinates): boolean {
    return isCell(position) && this.#play(player, squareName(...position)) === true;
  }

  /** Places a fence on the top edge (`"h"`) or the left edge (`"v"`) of a cell. Nothing changes unless it answers true. */
  placeFence(player: number, direction: "h" | "v", position: Coordinates): boolean | "breaks the fair play rule" {
    if (!isCell(position) || (direction !== "h" && direction !== "v")) return false;
    const [x, y] = position;
    // Notation names the cell on the fence's other side. For the board's own edges there is none, and `apply` refuses.
    return this.#play(player, (direction === "h" ? squareName(x, y - 1) : squareName(x - 1, y)) + direction);
  }

  /** Whether that player has won. */
  isWinner(player: number): boolean {
    return this.#state.winner !== null && this.#state.winner === player;
  }

  /** Prints the board. */
  printBoard(): void {
    this.#log(quoridor.render(this.#state));
  }

  /** A copy of the game as a state of the `quoridor` engine, for a board to draw or a match to play on from. */
  toState(): QuoridorState {
    return JSON.parse(JSON.stringify(this.#state));
  }

  #play(player: number, action: QuoridorAction): boolean | typeof FAIR_PLAY {
    if (player !== this.#state.turn) return false;
    const result = quoridor.apply(this.#state, action);
    if (!result.ok) return result.code === "fair-play" && FAIR_PLAY;
    this.#state = result.state;
    return true;
  }
}
