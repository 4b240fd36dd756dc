import type { Seat } from "gridplay/engines";
import type { MatchReading } from "../board/match-controls.ts";
import type { Line } from "./game.ts";
import type { AnyEngine, AnySeats } from "./types.ts";

/** Who acts next on a line; null where it is over. */
export function toActOn({ match }: Line): Seat | "chance" | null {
  return match.outcome ? null : match.engine.toAct(match.state);
}

/** A line as it is now. Its functions are new each time, or React Compiler would keep what they first gave. */
export function read(line: Line, seats: () => AnySeats | undefined, engine: () => AnyEngine): MatchReading {
  const { match, latest } = line;
  const { state, step, length, outcome } = match;
  return {
    state,
    step,
    length,
    latest,
    outcome,
    toAct: toActOn(line),
    isPerson: (seat) => typeof seat === "number" && !seats()?.[seat],
    record: (at) => match.record(at),
    stateAt: (at) => match.stateAt(at),
    moveAt: (at) => match.moveAt(at),
    eventAt: (index) => match.eventAt(index),
    eventCountAt: (at) => match.eventCountAt(at),
    get engine() {
      return engine();
    },
    get events() {
      return match.events;
    },
  };
}
