import type { MatchReading } from "../board/match-controls.ts";
import type { Line } from "./game.ts";
import { type GameHistory, isPerson, toActOn } from "./game-history.ts";

/** A line as it is now. Its functions are new each time, or React Compiler would keep what they first gave. */
export function read(history: GameHistory, line: Line): MatchReading {
  const { match, latest } = line;
  const { state, step, length, outcome } = match;
  return {
    state,
    step,
    length,
    latest,
    outcome,
    toAct: toActOn(line),
    isPerson: (seat) => isPerson(history, line, seat),
    record: (at) => match.record(at),
    stateAt: (at) => match.stateAt(at),
    moveAt: (at) => match.moveAt(at),
    eventAt: (index) => match.eventAt(index),
    eventCountAt: (at) => match.eventCountAt(at),
    get engine() {
      return history.engine;
    },
    get events() {
      return match.events;
    },
  };
}
