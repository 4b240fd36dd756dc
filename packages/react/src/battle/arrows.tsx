import type { Annotations } from "gridplay/engines";
import type { MemberPlace, Teams, TurnSummary } from "gridplay/engines/battle";
import { createElement, type ReactElement } from "react";
import { isSamePlace, placeOf } from "./places.ts";

// The arrows run in the gutter between the teams. Across it they are in percent, and down it in rows, so nothing is
// measured. A head is a second drawing that keeps its shape.

function arrow(from: MemberPlace, to: MemberPlace, rows: number, color: string): ReactElement {
  const [x1, x2] = [from.team === "A" ? 0 : 100, to.team === "A" ? 15 : 85];
  const [y1, y2] = [from.index + 0.5, to.index + 0.5];
  const bend = from.team === to.team ? 100 - x2 : undefined;
  return (
    <g style={{ color }}>
      <svg viewBox={`0 0 100 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        <path
          className="gp-battle-shaft"
          d={`M${x1} ${y1}C${bend ?? 70 - 0.4 * x1} ${y1} ${bend ?? 20 + 0.6 * x1} ${y2} ${x2} ${y2}`}
        />
      </svg>
      <svg x={to.team === "A" ? 0 : "100%"} y={`${(100 * y2) / rows}%`} aria-hidden="true">
        <path fill="currentColor" d={to.team === "A" ? "M0 0 9-6V6z" : "M0 0-9-6V6z"} />
      </svg>
    </g>
  );
}

/** An arrow from the actor to each member that it affected, and the annotations' arrows. */
export function drawArrows(teams: Teams, turn: TurnSummary | null, annotations: readonly Annotations[]): ReactElement {
  const rows = Math.max(teams.A.length, teams.B.length);
  const blows = (turn?.effects ?? []).map((target) => {
    const { actor } = turn as TurnSummary;
    const color = target.health > 0 ? "good" : actor.team === "A" ? "seat-1" : "seat-2";
    return !isSamePlace(actor, target) && arrow(actor, target, rows, `var(--gp-${color})`);
  });
  const notes = annotations
    .flatMap(({ arrows = [] }) => arrows)
    .map(({ from, to, tone = "info" }) => {
      const [start, end] = [placeOf(from, teams), placeOf(to, teams)];
      return start && end && arrow(start, end, rows, `var(--gp-${tone === "info" ? "text" : tone})`);
    });
  // Arrows have no identity, so they are passed as a fixed list, which needs no keys.
  return createElement("svg", { className: "gp-battle-arrows", "aria-hidden": true }, ...blows, ...notes);
}
