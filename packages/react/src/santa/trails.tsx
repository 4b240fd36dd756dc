import { type Position, SANTA, type SantaState, STUDENTS, travelBetween } from "gridplay/engines/santa";
import type { ReactElement, ReactNode } from "react";
import { seatColor, UNIT } from "../grid/geometry.tsx";

// While the game goes on, a longer tail would only tangle.
const TAIL_STEPS = 8;
const MOST_BEND = 90;

const centre = ([x, y]: Position): readonly [number, number] => [(y - 0.5) * UNIT, (x - 0.5) * UNIT];

/** A curve that bends to one side of its way, so that there and back are two lines and a ride clears what it passes. */
function legPath(from: Position, to: Position, side: number): string {
  const [[x0, y0], [x1, y1]] = [centre(from), centre(to)];
  const bend = side * Math.min(0.22, MOST_BEND / (Math.hypot(x1 - x0, y1 - y0) || 1));
  const control = [(x0 + x1) / 2 + (y1 - y0) * bend, (y0 + y1) / 2 - (x1 - x0) * bend].map(Math.round);
  return `M${x0} ${y0}Q${control} ${x1} ${y1}`;
}

/** A way through squares. Rides are dashed. Only Santa's has dots: a student's would look like legal moves. */
function trail(squares: readonly Position[], seat: number, key: string): ReactElement {
  const legs = squares.slice(1).map((to, at) => [squares[at] as Position, to] as const);
  const pathOf = (by: string): string =>
    legs
      .map(([from, to]) => (travelBetween(from, to) === by ? legPath(from, to, seat === SANTA ? 1 : -1) : ""))
      .join("");
  return (
    <g key={key} className="gp-santa-line gp-santa-trail" style={{ stroke: seatColor(seat) }}>
      <path d={pathOf("walk")} strokeDasharray={seat === SANTA ? undefined : "0 12"} />
      <path d={pathOf("ride")} strokeDasharray="12 14" />
      {seat === SANTA && <path d={legs.map(([from]) => `M${centre(from)}h.1`).join("")} strokeWidth={13} />}
    </g>
  );
}

/** Each player's latest move that was seen, and Santa's route if the viewer has it. */
export function trails({ log, players, route, winner }: SantaState, showRoute: boolean): ReactNode {
  const drawn = new Map<number, ReactElement>();
  // One round holds a move of each player and the turn's own event.
  for (const event of log.slice(-players.length - 1)) {
    if (event.type === "student-move")
      drawn.set(event.player, trail([event.from, event.to], STUDENTS, `${event.player}`));
    else if (event.type === "santa-ride") drawn.set(-1, trail([event.from, event.to], SANTA, "santa"));
    else if (event.type === "santa-walk") drawn.delete(-1);
  }
  if (showRoute && route && route.length > 1) {
    drawn.set(-1, trail(winner ? route : route.slice(-TAIL_STEPS - 1), SANTA, "santa"));
  }
  return [...drawn.values()];
}
