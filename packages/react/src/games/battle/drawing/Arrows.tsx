// biome-ignore-all lint/suspicious/noArrayIndexKey: arrows have no identity
import type { Annotations } from "gridplay/engines";
import type { MemberPlace, Teams, TurnSummary } from "gridplay/engines/battle";
import type { ReactElement } from "react";
import { toneColor } from "../../../grid/Annotations.tsx";
import { seatColor } from "../../../grid/geometry.ts";
import { isSamePlace, placeOf, sideOf } from "../places.ts";

// The arrows run in the gutter between the teams. Across it they are in percent, and down it in rows, so nothing is
// measured. A head is a second drawing that keeps its shape.

interface ArrowProps {
  readonly from: MemberPlace;
  readonly to: MemberPlace;
  readonly rows: number;
  readonly color: string;
}

interface ArrowsProps {
  readonly teams: Teams;
  readonly turn: TurnSummary | null;
  readonly annotations: readonly Annotations[];
}

function Arrow({ from, to, rows, color }: ArrowProps): ReactElement {
  const [x1, x2] = [from.team === "A" ? 0 : 100, to.team === "A" ? 15 : 85];
  const [y1, y2] = [from.index + 0.5, to.index + 0.5];
  const bend = from.team === to.team ? 100 - x2 : undefined;
  return (
    <g color={color}>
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
export function Arrows({ teams, turn, annotations }: ArrowsProps): ReactElement {
  const rows = Math.max(teams.A.length, teams.B.length);
  return (
    <svg className="gp-battle-arrows" aria-hidden="true">
      {turn?.effects.map((target, index) => {
        const color = target.health > 0 ? toneColor("good") : seatColor(sideOf(turn.actor.team));
        return (
          !isSamePlace(turn.actor, target) && (
            <Arrow key={index} from={turn.actor} to={target} rows={rows} color={color} />
          )
        );
      })}
      {annotations
        .flatMap(({ arrows }) => arrows ?? [])
        .map(({ from, to, tone }, index) => {
          const [start, end] = [placeOf(from, teams), placeOf(to, teams)];
          return start && end && <Arrow key={index} from={start} to={end} rows={rows} color={toneColor(tone)} />;
        })}
    </svg>
  );
}
