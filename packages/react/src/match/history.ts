import { createMatch, type GameRecord, type Move } from "gridplay/engines";
import { isOffBoard } from "#engines";
import type { MatchReading } from "../board/match-controls.ts";
import { isSame } from "../picture/is-same.ts";
import type { AnyEngine, AnyMatch, Setup } from "./types.ts";

/** The step at which this match has that record; undefined if it is the record of another game or line of play. */
export function stepOfRecord(match: { record(step: number): GameRecord }, record: unknown): number | undefined {
  const step = (record as Partial<GameRecord> | undefined)?.actions?.length;
  return step !== undefined && isSame(record, match.record(step)) ? step : undefined;
}

/** The same game under another engine, with its bots' reasons. Undefined if that engine does not allow all of it. */
export function replayUnder(engine: AnyEngine, match: AnyMatch, setup: Setup): AnyMatch | undefined {
  const first = match.record(0);
  try {
    // From the page's own options where it can, since the engines' defaults may differ.
    const copy = createMatch(engine, setup.record ? { record: first } : { ...setup, seed: first.seed, actions: [] });
    for (let step = 1; step <= match.length; step++) {
      const move = match.moveAt(step) as Move<unknown, unknown>;
      if (!copy.play(move.action, move).ok) return undefined;
    }
    const { outcome } = match.record(match.length);
    if (isOffBoard(outcome)) copy.end(outcome);
    copy.seek(match.step);
    return copy;
  } catch {
    return undefined;
  }
}

/** Whether the game is over at its last step, on the board or off it, whichever step is shown. */
export function hasEnded(match: MatchReading): boolean {
  return !!match.engine.outcome(match.stateAt(match.length)) || isOffBoard(match.record(match.length).outcome);
}
