"use client";

import { shortestPath } from "gridplay/engines/quoridor";
import { definePart, type Part, type PartProps } from "../../../board/define-part.tsx";
import playersSheet from "../../../parts/players.css.generated.ts";
import sidesSheet from "../../../parts/sides.css.generated.ts";
import { type PlayersProps, whoIs } from "../../../parts/who.ts";
import { context, useBoard } from "../context.ts";
import { COLORS } from "../picture/options.ts";
import { Pawn } from "../picture/pieces.tsx";
import { useView } from "../view.tsx";
import panelSheet from "./panel.css.generated.ts";

/** Each player's pawn, name and fences, with the one to move, or the winner, outlined. */
export const Players: Part<PlayersProps> = definePart(
  {
    context,
    name: "Players",
    className: "gp-quoridor-players",
    sheets: [playersSheet, sidesSheet, panelSheet],
  },
  function Players({ names, renderSeat, children, ...props }: PartProps<PlayersProps>) {
    const board = useBoard();
    const { state, outcome, labels } = board;
    const { hasPaths, renderPiece } = useView();
    return (
      <div {...props}>
        <ul>
          {state.wallsLeft.map((fences, index) => {
            const seat = index + 1;
            const who = whoIs(seat, board);
            return (
              <li
                key={seat}
                className="gp-chip gp-side"
                aria-current={seat === (outcome ? outcome.winner : state.turn)}
                data-side={seat}
                data-fences-left={fences}
              >
                <svg viewBox="15 5 70 90" aria-hidden="true">
                  <Pawn seat={seat} colors={COLORS} renderPiece={renderPiece} />
                </svg>
                <div>
                  <b>
                    <bdi>{names?.[seat] ?? labels.player(seat)}</bdi>
                  </b>
                  <p className="gp-muted">{labels.fencesLeft(fences, state.rules)}</p>
                  {hasPaths && <p className="gp-muted">{labels.steps(shortestPath(state, seat).length - 1)}</p>}
                </div>
                {renderSeat && <div className="gp-seat-content">{renderSeat(seat)}</div>}
                {who && <small>{who}</small>}
              </li>
            );
          })}
        </ul>
        {children}
      </div>
    );
  },
);
