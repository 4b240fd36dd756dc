import { type Position, SANTA, type SantaState, STUDENTS } from "gridplay/engines/santa";
import type { ReactElement } from "react";
import { LINE } from "../../../picture/Annotations.tsx";
import { seatColor } from "../../../picture/colors.ts";
import { COLORS } from "../picture/options.ts";
import { seatOf } from "../picture/players.ts";
import type { BoardWindow } from "../picture/window.ts";

const MOST_DOTS = 200;
const SMALLEST_WINDOW = 12;

interface OverviewProps {
  readonly state: SantaState;
  readonly window: BoardWindow;
}

function sample<Item>(items: readonly Item[]): Item[] {
  const gap = Math.ceil(items.length / MOST_DOTS);
  return Array.from({ length: Math.ceil(items.length / gap) }, (_, at) => items[at * gap] as Item);
}

/** The whole board in small, stretched to a square: stations, players, the sighting and the window. */
export function Overview({ state, window }: OverviewProps): ReactElement {
  const { xsize, ysize, stations, players, sighting } = state;
  const place = ([x, y]: Position): { cx: number; cy: number } => ({
    cx: (100 * (y - 0.5)) / ysize,
    cy: (100 * (x - 0.5)) / xsize,
  });
  const dots = (squares: readonly (Position | null | undefined)[]): string =>
    squares.map((square) => (square ? `M${place(square).cx} ${place(square).cy}h.01` : "")).join("");
  const [top, left] = window.offset;
  const { cx, cy } = place([top + (window.rows + 1) / 2, left + (window.cols + 1) / 2]);
  const width = Math.max(SMALLEST_WINDOW, (100 * window.cols) / ysize);
  const height = Math.max(SMALLEST_WINDOW, (100 * window.rows) / xsize);
  const students = sample(players.slice(0, -1)).map(({ position }) => position);
  const last = players.at(-1);
  return (
    <svg viewBox="-8 -8 116 116" aria-hidden="true" {...LINE} className="gp-santa-overview">
      <path d={dots(sample(stations).map(({ x, y }) => [x, y]))} stroke={COLORS.station} strokeWidth={3} />
      <path d={dots(students)} stroke={seatColor(COLORS, STUDENTS)} strokeWidth={7} />
      <path d={dots([last?.position])} stroke={seatColor(COLORS, seatOf(last))} strokeWidth={7} />
      {sighting && <circle {...place(sighting.position)} r={4.5} stroke={seatColor(COLORS, SANTA)} strokeWidth={2} />}
      <rect
        x={cx - width / 2}
        y={cy - height / 2}
        width={width}
        height={height}
        rx={2}
        stroke="currentColor"
        strokeWidth={1.5}
      />
    </svg>
  );
}
