"use client";

import { SIGHTING_GAP, santaClues, turnsToSighting } from "gridplay/engines/santa";
import { memo, type ReactElement } from "react";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { context, useBoard } from "../context.ts";
import { COLORS } from "../picture/options.ts";
import { Sighting } from "../picture/pieces.tsx";
import { useView } from "../view.tsx";
import panelSheet from "./panel.css.generated.ts";

/** A dot for each turn between two sightings, filled up to this one. */
const Countdown = memo(function Countdown({ turnsLeft }: { readonly turnsLeft: number }): ReactElement {
  const places = Array.from({ length: SIGHTING_GAP }, (_, pip) => pip * 10 + 5);
  return (
    <svg viewBox={`0 0 ${SIGHTING_GAP * 10} 10`} aria-hidden="true" className="gp-santa-pips">
      {places.map((x, pip) => (
        <circle key={x} cx={x} cy={5} r={3.2} fillOpacity={pip <= SIGHTING_GAP - turnsLeft ? 1 : 0} />
      ))}
    </svg>
  );
});

/** What the students know of Santa: where he was seen, what he did since, and when he is seen again. */
export const Clues: Part = definePart(
  { context, name: "Clues", sheets: [panelSheet] },
  function Clues({ children, ...props }) {
    const { state, labels } = useBoard();
    const { renderPiece } = useView();
    const { sighting, turn, mover } = state;
    if (!sighting) return <div {...props}>{children}</div>;
    const turnsLeft = turnsToSighting(turn);
    const clues = santaClues(state).filter((clue) => clue.turn >= sighting.turn);
    return (
      <div {...props}>
        <svg viewBox="8 8 84 84" aria-hidden="true">
          <Sighting turn={sighting.turn} colors={COLORS} renderPiece={renderPiece} />
        </svg>
        <div>
          <p>{labels.lastSeen(sighting.position, sighting.turn)}</p>
          {mover !== null && (
            <p className="gp-row gp-muted">
              {labels.nextSighting(turnsLeft)}
              <Countdown turnsLeft={turnsLeft} />
            </p>
          )}
          <ol className="gp-row" aria-label={labels.clues}>
            {clues.map((clue) => (
              <li key={clue.turn}>{labels.clue(clue)}</li>
            ))}
          </ol>
          {children}
        </div>
      </div>
    );
  },
);
