// biome-ignore-all lint/suspicious/noArrayIndexKey: annotations have no identity
import type { Annotations, Square, Tone } from "gridplay/engines";
import type { ReactElement, ReactNode } from "react";
import { type Cell, translateTo, UNIT } from "./geometry.ts";

/** Finds a game's square on the screen; nothing for one that is off the board or of another game's kind. */
export type Locate = (square: Square) => Cell | null | undefined;

interface AnnotationsProps {
  readonly annotations: readonly Annotations[];
  readonly locate: Locate;
}

const centre = ([row, col]: Cell): [number, number] => [(col + 0.5) * UNIT, (row + 0.5) * UNIT];

export function toneColor(tone: Tone = "info"): string {
  return `var(--gp-${tone === "info" ? "text" : tone})`;
}

/** The shaded squares, which go under the pieces. */
export function Heat({ annotations, locate }: AnnotationsProps): ReactNode {
  return annotations.map(({ heat }, layer) => {
    const hottest = heat?.reduce((most, { value }) => Math.max(most, value), 0) ?? 0;
    return (
      <g key={layer} fill="var(--gp-heat)">
        {heat?.map(({ at, value }, index) => {
          const cell = value > 0 && locate(at);
          if (!cell) return null;
          const opacity = 0.1 + (0.7 * value) / hottest;
          return (
            <rect
              key={index}
              x={7}
              y={7}
              width={86}
              height={86}
              rx={10}
              transform={translateTo(cell)}
              opacity={opacity}
            />
          );
        })}
      </g>
    );
  });
}

/** An arrow through the centres of the squares. */
export function Arrow({ cells, color }: { readonly cells: readonly Cell[]; readonly color: string }): ReactNode {
  const points = cells.map(centre);
  const [from, to] = points.slice(-2);
  if (!from || !to) return null;
  const degrees = Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);
  return (
    <g className="gp-note" color={color} opacity={0.75}>
      <path d={`M${points.join(" ")}`} />
      <path d="m-17-14 17 14-17 14" transform={`translate(${to}) rotate(${degrees})`} />
    </g>
  );
}

/** The arrows and the marks, which go over the pieces. */
export function Notes({ annotations, locate }: AnnotationsProps): ReactElement {
  const arrows = annotations.flatMap(({ arrows }) => arrows ?? []);
  const marks = annotations.flatMap(({ marks }) => marks ?? []);
  return (
    <>
      {arrows.map(({ from, via = [], to, tone }, index) => (
        <Arrow key={index} cells={[from, ...via, to].map(locate).filter((cell) => !!cell)} color={toneColor(tone)} />
      ))}
      {marks.map(({ at, label, tone }, index) => {
        const cell = locate(at);
        if (!cell) return null;
        return (
          <g key={index} className="gp-note" color={toneColor(tone)} transform={`translate(${centre(cell)})`}>
            <circle r={38} strokeDasharray={tone === "bad" ? "8 14" : undefined} />
            <text>{label}</text>
          </g>
        );
      })}
    </>
  );
}
