import type { ReactElement } from "react";
import type { Roster } from "../picture/cards.ts";
import { headOf, linksOf, shaftOf } from "../picture/links.tsx";
import { COLORS } from "../picture/options.ts";

/**
 * The arrows in the gutter between the teams. Across it they are in percent, and down it in rows, so nothing is
 * measured. A head is a second drawing that keeps its shape.
 */
export function Arrows({ roster }: { readonly roster: Roster }): ReactElement {
  const rows = Math.max(roster.teams.A.length, roster.teams.B.length);
  return (
    <svg className="gp-battle-arrows" aria-hidden="true">
      {linksOf(roster, COLORS).map((link, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: arrows have no identity
        <g key={index} color={link.color}>
          <svg viewBox={`0 0 100 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
            <path className="gp-battle-shaft" d={shaftOf(link, 100, 1)} />
          </svg>
          <svg x={link.to.team === "A" ? 0 : "100%"} y={`${(100 * (link.to.index + 0.5)) / rows}%`} aria-hidden="true">
            {headOf(link)}
          </svg>
        </g>
      ))}
    </svg>
  );
}
