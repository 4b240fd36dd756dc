"use client";

import { TEAM_NAMES } from "gridplay/engines/battle";
import { useEffect } from "react";
import { definePart, type Part } from "../../../board/define-part.tsx";
import sidesSheet from "../../../parts/sides.css.generated.ts";
import { context, useBoard } from "../context.ts";
import { Lines } from "../log/Lines.tsx";
import logSheet from "../log/log.css.generated.ts";
import { idOf } from "../picture/places.ts";
import { useView } from "../view.tsx";

/**
 * The log, with its filter. Choosing a line shows the teams at that moment. Its children stand under the lines.
 * At most 120 rows are in the DOM, so the browser's search finds only those.
 */
export const Moves: Part = definePart(
  { context, name: "Moves", className: "gp-battle-story", sheets: [sidesSheet, logSheet] },
  function Moves({ children, ...props }) {
    const { state, labels } = useBoard();
    const { filter, setFilter, moment, addLog } = useView();
    useEffect(addLog, [addLog]);
    return (
      <div {...props} data-filter={filter} data-line={moment && moment.line + 1}>
        <label className="gp-battle-filter">
          <span className="gp-muted">{labels.filter}</span>
          <select className="gp-button" value={filter ?? ""} onChange={(event) => setFilter(event.target.value)}>
            <option value="">{labels.everyone}</option>
            {TEAM_NAMES.flatMap((team) =>
              state.teams[team].map(({ type }, index) => {
                const id = idOf({ team, index });
                return <option key={id} value={id}>{`${labels.member(team, index + 1)} ${labels.type(type)}`}</option>;
              }),
            )}
          </select>
        </label>
        <Lines key={filter}>{children}</Lines>
      </div>
    );
  },
);
