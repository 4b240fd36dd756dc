"use client";

import { SANTA, type SantaPlayer, STUDENTS } from "gridplay/engines/santa";
import { startingEnergy } from "#engines";
import { definePart, type Part, type PartProps } from "../../../board/define-part.tsx";
import { Bar } from "../../../parts/Bar.tsx";
import barSheet from "../../../parts/bar.css.generated.ts";
import playersSheet from "../../../parts/players.css.generated.ts";
import sidesSheet from "../../../parts/sides.css.generated.ts";
import { type PlayersProps, whoIs } from "../../../parts/who.ts";
import { context, useBoard } from "../context.ts";
import { COLORS } from "../picture/options.ts";
import { Player } from "../picture/pieces.tsx";
import { leadOf, listedPlayers, seatOf } from "../picture/players.ts";
import { useView } from "../view.tsx";
import panelSheet from "./panel.css.generated.ts";

const sheets = [playersSheet, sidesSheet, barSheet, panelSheet];

/** Each player's piece, name and energy. Of a crowd, it lists 11 students and Santa. The app's two seats stand above them. */
export const Players: Part<PlayersProps> = definePart(
  { context, name: "Players", className: "gp-santa-players", sheets },
  function Players({ names, renderSeat, children, ...props }: PartProps<PlayersProps>) {
    const board = useBoard();
    const { state, outcome, labels } = board;
    const { renderPiece } = useView();
    const { players } = state;
    const lead = leadOf(state);
    const listed = listedPlayers(state);
    if (listed.length === 0) return <div {...props}>{children}</div>;
    const hasSeats = !!(names || renderSeat);
    return (
      <div {...props}>
        {hasSeats && (
          <ul className="gp-santa-seats">
            {[STUDENTS, SANTA].map((seat) => (
              <li key={seat} className="gp-side" data-side={seat}>
                <span className="gp-muted">{labels.side(seat)}</span>
                <b>
                  <bdi>{names?.[seat]}</bdi>
                </b>
                <div className="gp-seat-content">{renderSeat?.(seat)}</div>
              </li>
            ))}
          </ul>
        )}
        <ul aria-label={labels.players}>
          {listed.map((index) => {
            const player = players[index] as SantaPlayer;
            const who = whoIs(seatOf(player), board);
            const full = Math.max(1, player.energy, startingEnergy(state, player.role, players.length));
            return (
              <li
                key={index}
                className="gp-chip gp-side"
                aria-current={outcome?.reason ? seatOf(player) === outcome.winner : index === lead}
                data-side={seatOf(player)}
                data-player={index}
                data-name={player.name}
                data-role={player.role}
                data-at={player.position}
                data-energy={player.energy}
              >
                <svg viewBox="12 5 76 90" aria-hidden="true">
                  <Player
                    index={index}
                    name={player.name}
                    isSanta={player.role === "santa"}
                    colors={COLORS}
                    renderPiece={renderPiece}
                  />
                </svg>
                <div>
                  <b>
                    <bdi>{labels.player(player)}</bdi>
                  </b>
                  <p className="gp-muted">{labels.energy(player.energy)}</p>
                  <Bar share={player.energy / full} />
                </div>
                {who && <small>{who}</small>}
              </li>
            );
          })}
          {players.length > listed.length && (
            <li className="gp-muted">{labels.morePlayers(players.length - listed.length)}</li>
          )}
        </ul>
        {children}
      </div>
    );
  },
);
