import type { Annotations, Square, Tone } from "gridplay/engines";
import { createElement, type ReactElement } from "react";
import { type Cell, UNIT } from "./geometry.tsx";

/** Finds a game's square on the screen; nothing for one that is off the board or of another game's kind. */
export type Locate = (square: Square) => Cell | null | undefined;

const centre = ([row, col]: Cell): [number, number] => [(col + 0.5) * UNIT, (row + 0.5) * UNIT];
const toneColor = (tone: Tone = "info"): string => `var(--gp-${tone === "info" ? "text" : tone})`;

/** The shaded squares, which go under the pieces. */
export function drawHeat(all: readonly Annotations[], locate: Locate): ReactElement {
  const shades = all.flatMap(({ heat = [] }) => {
    const hottest = heat.reduce((most, { value }) => Math.max(most, value), 0);
    return heat.map(({ at, value }) => {
      const cell = value > 0 && locate(at);
      const opacity = 0.1 + (0.7 * value) / hottest;
      return (
        cell && <rect x={cell[1] * UNIT + 7} y={cell[0] * UNIT + 7} width={86} height={86} rx={10} opacity={opacity} />
      );
    });
  });
  // Shapes have no identity, so they are passed as a fixed list, which needs no keys.
  return createElement("g", { style: { fill: "var(--gp-heat)" } }, ...shades);
}

/** An arrow through the centres of the squares. */
export function drawArrow(cells: readonly Cell[], color: string, key?: number): ReactElement | null {
  const points = cells.map(centre);
  const [from, to] = points.slice(-2);
  if (!from || !to) return null;
  const degrees = Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);
  return (
    <g key={key} className="gp-note" style={{ color }} opacity={0.75}>
      <path d={`M${points.join(" ")}`} />
      <path d="m-17-14 17 14-17 14" transform={`translate(${to}) rotate(${degrees})`} />
    </g>
  );
}

/** The arrows and the marks, which go over the pieces. */
export function drawNotes(all: readonly Annotations[], locate: Locate): ReactElement {
  const notes = all.flatMap(({ arrows = [], marks = [] }) => [
    ...arrows.map(({ from, via = [], to, tone }) =>
      drawArrow(
        [from, ...via, to].map(locate).filter((cell) => !!cell),
        toneColor(tone),
      ),
    ),
    ...marks.map(({ at, label, tone }) => {
      const cell = locate(at);
      return (
        cell && (
          <g className="gp-note" style={{ color: toneColor(tone) }} transform={`translate(${centre(cell)})`}>
            <circle r={38} strokeDasharray={tone === "bad" ? "8 14" : undefined} />
            <text>{label}</text>
          </g>
        )
      );
    }),
  ]);
  return createElement("g", null, ...notes);
}
