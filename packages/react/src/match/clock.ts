import type { Stop } from "gridplay/engines";
import { playStep, stopForLimit } from "#engines";
import type { Line } from "./game.ts";
import {
  type GameHistory,
  hasMovesAhead,
  isPerson,
  report,
  seatsOf,
  setStatus,
  show,
  shownLine,
} from "./game-history.ts";
import { LIVE } from "./status.ts";

// A rush plays so many moves, or for so long, between two renders.
const MOVES_A_SLICE = 200;
const SLICE_MS = 30;

export function isPlaying(history: GameHistory): boolean {
  const line = shownLine(history);
  const { isPaused } = history.game.sideLine ?? history;
  return line.status.is === "live" && !isPaused && (hasMovesAhead(line) || !line.match.outcome);
}

function isNextAutomatic(history: GameHistory): boolean {
  const line = shownLine(history);
  return hasMovesAhead(line) || !(line.match.outcome || isPerson(history));
}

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

  /** Drops the move that is on its way, and ends a rush that cannot go on. */
  cancel(): void {
    const history = this.#history;
    clearTimeout(this.#timer);
    this.#thinking?.abort();
    if (this.rushing !== shownLine(history) || !isPlaying(history) || !isNextAutomatic(history))
      this.rushing = undefined;
  }

  /** Makes the next move after a delay, unless it is a person's. */
  schedule(delayMs: number): void {
    if (!isNextAutomatic(this.#history) || this.#history.game.status.is === "failed") return;
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    const startSlice = (): void => {
      this.#slice = { moves: 0, start: performance.now() };
      this.#move(signal);
    };
    this.#timer = setTimeout(startSlice, this.rushing ? 0 : delayMs / this.speed);
  }

  #move(signal: AbortSignal): void {
    const history = this.#history;
    const line = shownLine(history);
    const { stepLimit } = history.engine;
    if (hasMovesAhead(line)) show(history, line.match.step + 1, LIVE);
    else if (stepLimit && line.automaticMoves++ >= stepLimit) {
      line.automaticMoves = 0;
      this.#finishMove(stopForLimit(stepLimit), signal);
    } else {
      const step = playStep(line, {
        seats: seatsOf(history),
        signal,
        onStep: (stop) => this.#finishMove(stop, signal),
      });
      // The moves of a rush so far must be stored, in case this bot is interrupted.
      if (step instanceof Promise && this.rushing) report(history);
    }
  }

  #finishMove(stop: Stop | undefined, signal: AbortSignal): void {
    const history = this.#history;
    const line = shownLine(history);
    const { rushing } = this;
    line.latest = line.match.step;
    const hasRoom = rushing && ++this.#slice.moves < MOVES_A_SLICE && performance.now() - this.#slice.start < SLICE_MS;
    if (!stop && hasRoom && isNextAutomatic(history)) {
      this.#move(signal);
      return;
    }
    if (stop) setStatus(line, { is: "stopped", stop });
    history.publish();
    if (!stop || rushing) report(history);
  }
}
