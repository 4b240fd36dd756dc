import { type Position, SANTA, type SantaState } from "gridplay/engines/santa";
import type { ReactElement } from "react";
import { button } from "../board/parts.tsx";
import { seatColor } from "../grid/geometry.tsx";
import type { SantaLabels } from "./labels.ts";
import type { SantaTable } from "./props.ts";
import { colorOf } from "./scene.tsx";
import type { BoardWindow } from "./use-window.ts";

const MOST_RIDES = 4;
const MOST_DOTS = 200;
const MOVER_ICON = "M12 2v4m0 12v4M2 12h4m12 0h4M6 12a6 6 0 1 0 12 0 6 6 0 0 0-12 0";
const SIGHTING_ICON = "M2 12q10-14 20 0-10 14-20 0m7.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0";
const PANS = {
  up: [-1, 0, "m6 15 6-6 6 6"],
  down: [1, 0, "m6 9 6 6 6-6"],
  left: [0, -1, "m15 6-6 6 6 6"],
  right: [0, 1, "m9 6 6 6-6 6"],
} as const;

/** The whole board in small, stretched to a square: stations, players, the sighting and the window. */
function overview({ xsize, ysize, stations, players, sighting }: SantaState, window: BoardWindow): ReactElement {
  const place = ([x, y]: Position) => ({ cx: (100 * (y - 0.5)) / ysize, cy: (100 * (x - 0.5)) / xsize });
  const dots = (squares: readonly (Position | null)[], color: string, size: number): ReactElement => (
    <path
      d={squares.map((square) => (square ? `M${place(square).cx} ${place(square).cy}h.01` : "")).join("")}
      style={{ stroke: color }}
      strokeWidth={size}
    />
  );
  const sample = <Item,>(items: readonly Item[]): Item[] => {
    const gap = Math.ceil(items.length / MOST_DOTS);
    return Array.from({ length: Math.ceil(items.length / gap) }, (_, at) => items[at * gap] as Item);
  };
  const [top, left] = window.offset;
  const { cx, cy } = place([top + (window.rows + 1) / 2, left + (window.cols + 1) / 2]);
  const [width, height] = [Math.max(12, (100 * window.cols) / ysize), Math.max(12, (100 * window.rows) / xsize)];
  const last = players.at(-1);
  return (
    <svg viewBox="-8 -8 116 116" aria-hidden="true" className="gp-santa-line gp-santa-overview">
      {dots(
        sample(stations).map(({ x, y }) => [x, y]),
        "var(--gp-santa-station)",
        3,
      )}
      {dots(
        sample(players.slice(0, -1)).map(({ position }) => position),
        colorOf(players[0]),
        7,
      )}
      {dots([last?.position ?? null], colorOf(last), 7)}
      {sighting && (
        <circle {...place(sighting.position)} r={4.5} strokeWidth={2} style={{ stroke: seatColor(SANTA) }} />
      )}
      <rect
        x={cx - width / 2}
        y={cy - height / 2}
        {...{ width, height }}
        rx={2}
        stroke="currentColor"
        strokeWidth={1.5}
      />
    </svg>
  );
}

/** The rides outside the window that end nearest to the sighting. The window can be moved to any other. */
function farRides({ sighting }: SantaState, window: BoardWindow, moves: readonly Position[]): Position[] {
  const [x, y] = sighting?.position ?? [0, 0];
  const distance = (to: Position): number => Math.abs(to[0] - x) + Math.abs(to[1] - y);
  let nearest: Position[] = [];
  for (const to of moves) {
    const worst = nearest[MOST_RIDES - 1];
    if (window.shows(to) || (worst && distance(worst) <= distance(to))) continue;
    nearest = [...nearest, to].sort((one, other) => distance(one) - distance(other)).slice(0, MOST_RIDES);
  }
  return nearest;
}

/** The way round a board that is larger than its window. `rides` are those that the user can make now. */
export function wayfinder(
  { state, act }: SantaTable,
  window: BoardWindow,
  focus: Position,
  rides: readonly Position[],
  labels: SantaLabels,
): ReactElement {
  const { rows, cols, offset } = window;
  const { sighting } = state;
  const room = {
    left: offset[1],
    up: offset[0],
    down: state.xsize - rows - offset[0],
    right: state.ysize - cols - offset[1],
  };

  function pan(direction: keyof typeof PANS): ReactElement {
    const [down, right, icon] = PANS[direction];
    const move = (): void => window.pan(down * (rows - 1), right * (cols - 1));
    return button(direction, labels.pan(direction), move, { icon, disabled: room[direction] === 0 });
  }

  return (
    <div className="gp-row gp-santa-wayfinder">
      <p className="gp-muted">{labels.window(window.squareAt([0, 0]), window.squareAt([rows - 1, cols - 1]))}</p>
      {overview(state, window)}
      <div className="gp-santa-pad">
        {button("find-mover", labels.findMover, () => window.centreOn(focus), { icon: MOVER_ICON })}
        {pan("up")}
        {button("find-sighting", labels.findSighting, () => window.centreOn(sighting?.position ?? focus), {
          icon: SIGHTING_ICON,
          disabled: !sighting,
        })}
        {pan("left")}
        {pan("down")}
        {pan("right")}
      </div>
      {farRides(state, window, rides).map((to) => (
        <span key={`${to}`} data-ride={to}>
          {button("ride", labels.rideTo(to), () => act(to))}
        </span>
      ))}
    </div>
  );
}
