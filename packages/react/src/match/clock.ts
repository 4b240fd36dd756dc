import type { Stop } from "gridplay/engines";
import { playStep, stopForLimit } from "#engines";
import type { Line } from "./game.ts";
import type { GameHistory } from "./game-history.ts";
import { LIVE } from "./status.ts";

// A rush plays so many moves, or for so long, between two renders.
const MOVES_A_SLICE = 200;
const SLICE_MS = 30;

/** Makes the moves of bots and chance, and plays recorded ones back. At most one move is ever on its way. */
export class Clock {
  speed = 1;
  /** The line whose moves follow each other with no wait. */
  rushing: Line | undefined;
  readonly #history: GameHistory;
  #slice = { moves: 0, start: 0 };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #thinking: AbortController | undefined;

  constructor(history: GameHistory) {
    this.#history = history;
  }

  get isPlaying(): boolean {
    const { line, isPaused, canGoOn } = this.#history;
    return line.status.is === "live" && !isPaused && canGoOn;
  }

  /** Drops the move that is on its way, and ends a rush that cannot go on. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#thinking?.abort();
    if (this.rushing !== this.#history.line || !this.isPlaying || !this.#isNextAutomatic()) this.rushing = undefined;
  }

  /** Makes the next move after a delay, unless it is a person's. */
  schedule(delayMs: number): void {
    if (!this.#isNextAutomatic() || this.#history.game.status.is === "failed") return;
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    const startSlice = (): void => {
      this.#slice = { moves: 0, start: performance.now() };
      this.#move(signal);
    };
    this.#timer = setTimeout(startSlice, this.rushing ? 0 : delayMs / this.speed);
  }

  #isNextAutomatic(): boolean {
    const history = this.#history;
    return history.hasMovesAhead || (history.canGoOn && !history.isPersonToAct);
  }

  #move(signal: AbortSignal): void {
    const history = this.#history;
    const { line, seats } = history;
    const { stepLimit } = history.engine;
    if (history.hasMovesAhead) history.show(line.match.step + 1, LIVE);
    else if (stepLimit && line.automaticMoves++ >= stepLimit) {
      line.automaticMoves = 0;
      this.#finishMove(stopForLimit(stepLimit), signal);
    } else {
      const step = playStep(line, { seats, signal, onStep: (stop) => this.#finishMove(stop, signal) });
      // The moves of a rush so far must be stored, in case this bot is interrupted.
      if (step instanceof Promise && this.rushing) history.report();
    }
  }

  #finishMove(stop: Stop | undefined, signal: AbortSignal): void {
    const history = this.#history;
    const wasRushing = !!this.rushing;
    history.line.latest = history.line.match.step;
    if (!stop && wasRushing && this.#sliceHasRoom() && this.#isNextAutomatic()) {
      this.#move(signal);
      return;
    }
    if (stop) history.setStatus({ is: "stopped", stop });
    history.publish();
    if (!stop || wasRushing) history.report();
  }

  #sliceHasRoom(): boolean {
    return ++this.#slice.moves < MOVES_A_SLICE && performance.now() - this.#slice.start < SLICE_MS;
  }
}
