import type { Stop } from "gridplay/engines";
import { playStep, stopForLimit } from "#engines";
import type { Line } from "./game.ts";
import {
  type GameHistory,
  hasMovesAhead,
  isPerson,
  report,
  seatsOn,
  setStatus,
  show,
  shownLine,
  toActOn,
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
  return hasMovesAhead(line) || !(line.match.outcome || isPerson(history, line, toActOn(line)));
}

/** Makes the moves of bots and chance, and plays recorded ones back. At most one move is ever on its way. */
export interface Clock {
  speed: number;
  /** The line whose moves follow each other with no wait. */
  rushing?: Line;
  /** Drops the move that is on its way, and ends a rush that cannot go on. */
  cancel(): void;
  /** Makes the next move after a delay, unless it is a person's. */
  schedule(delayMs: number): void;
}

export function createClock(history: GameHistory): Clock {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let thinking: AbortController | undefined;
  let sliceMoves = 0;
  let sliceStart = 0;

  function move(signal: AbortSignal): void {
    const line = shownLine(history);
    const { stepLimit } = history.engine;
    if (hasMovesAhead(line)) show(history, line.match.step + 1, LIVE);
    else if (stepLimit && line.automaticMoves++ >= stepLimit) {
      line.automaticMoves = 0;
      finishMove(stopForLimit(stepLimit), signal);
    } else {
      const step = playStep(line, {
        seats: seatsOn(history, line),
        signal,
        onStep: (stop) => finishMove(stop, signal),
      });
      // The moves of a rush so far must be stored, in case this bot is interrupted.
      if (step instanceof Promise && clock.rushing) report(history);
    }
  }

  function finishMove(stop: Stop | undefined, signal: AbortSignal): void {
    const line = shownLine(history);
    const { rushing } = clock;
    line.latest = line.match.step;
    const hasRoom = rushing && ++sliceMoves < MOVES_A_SLICE && performance.now() - sliceStart < SLICE_MS;
    if (!stop && hasRoom && isNextAutomatic(history)) {
      move(signal);
      return;
    }
    if (stop) setStatus(line, { is: "stopped", stop });
    history.publish();
    if (!stop || rushing) report(history);
  }

  const clock: Clock = {
    speed: 1,
    cancel() {
      clearTimeout(timer);
      thinking?.abort();
      if (clock.rushing !== shownLine(history) || !isPlaying(history) || !isNextAutomatic(history))
        clock.rushing = undefined;
    },
    schedule(delayMs) {
      if (!isNextAutomatic(history) || history.game.status.is === "failed") return;
      thinking = new AbortController();
      const { signal } = thinking;
      const startSlice = (): void => {
        sliceMoves = 0;
        sliceStart = performance.now();
        move(signal);
      };
      timer = setTimeout(startSlice, clock.rushing ? 0 : delayMs / clock.speed);
    },
  };
  return clock;
}
