import {
  type SantaPlayer,
  type SantaState,
  SIGHTING_GAP,
  STUDENTS,
  samePosition,
  santaClues,
  startingEnergy,
  turnsToSighting,
} from "gridplay/engines/santa";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import type { SantaLabels } from "./labels.ts";
import { playerPiece, sightingPiece } from "./pieces.tsx";
import type { SantaMapProps } from "./props.ts";
import { colorOf } from "./scene.tsx";

const MOST_STUDENTS = 11;
const MOST_MOVES = 6;

/** The index of the player to move, or else of the one who won. */
function leadOf({ players, mover, winner }: SantaState): number {
  if (!winner) return mover ?? -1;
  const hiding = players.at(-1)?.position;
  return winner === STUDENTS ? players.findIndex(({ position }) => samePosition(position, hiding)) : players.length - 1;
}

export function heading(state: SantaState, labels: SantaLabels): string {
  const lead = state.players[leadOf(state)];
  if (!lead) return labels.size(state.xsize, state.ysize);
  if (!state.winner) return labels.turn(labels.player(lead));
  return state.winner === STUDENTS ? labels.caught(labels.player(lead)) : labels.escaped;
}

/** What the students know of Santa: where he was seen, what he did since, and when he is seen again. */
export function intelligence(state: SantaState, labels: SantaLabels, { renderPiece }: SantaMapProps): ReactNode {
  const { sighting, turn, mover } = state;
  if (!sighting) return null;
  const turnsLeft = turnsToSighting(turn);
  const clues = santaClues(state).filter((clue) => clue.turn >= sighting.turn);
  return (
    <div className="gp-santa-news" data-sighting={sighting.position}>
      <svg viewBox="8 8 84 84" aria-hidden="true">
        {sightingPiece(sighting.turn, renderPiece)}
      </svg>
      <div>
        <p>{labels.lastSeen(sighting.position, sighting.turn)}</p>
        {mover !== null && (
          <p className="gp-row gp-muted" data-turns-to-sighting={turnsLeft}>
            {labels.nextSighting(turnsLeft)}
            <svg viewBox={`0 0 ${SIGHTING_GAP * 10} 10`} aria-hidden="true" className="gp-santa-pips">
              {Array.from({ length: SIGHTING_GAP }, (_, pip) => pip * 10 + 5).map((x, pip) => (
                <circle key={x} cx={x} cy={5} r={3.2} fillOpacity={pip <= SIGHTING_GAP - turnsLeft ? 1 : 0} />
              ))}
            </svg>
          </p>
        )}
        <ol className="gp-row gp-santa-clues" aria-label={labels.clues}>
          {clues.map((clue) => (
            <li key={clue.turn}>{labels.clue(clue)}</li>
          ))}
        </ol>
      </div>
    </div>
  );
}

/** Each player's piece, name and energy. Of a crowd, those around the mover, and Santa. */
export function playerList(state: SantaState, labels: SantaLabels, { renderPiece }: SantaMapProps): ReactNode {
  const { players } = state;
  const lead = leadOf(state);
  const students = players.length - Number(players.at(-1)?.role === "santa");
  const first = lead < students ? Math.max(0, lead - (lead % MOST_STUDENTS)) : 0;
  const listed = Array.from({ length: Math.min(MOST_STUDENTS, students - first) }, (_, at) => first + at);
  const unlisted = students - listed.length;

  function chip(index: number): ReactElement {
    const player = players[index] as SantaPlayer;
    const full = Math.max(1, player.energy, startingEnergy(state, player.role, players.length));
    const style = { "--gp-side": colorOf(player), "--gp-santa-left": `${(100 * player.energy) / full}%` };
    return (
      <li
        key={index}
        className="gp-chip gp-santa-player"
        aria-current={index === lead}
        data-player={index}
        data-name={player.name}
        data-role={player.role}
        data-at={player.position}
        data-energy={player.energy}
        style={style as CSSProperties}
      >
        <svg viewBox="12 5 76 90" aria-hidden="true">
          {playerPiece(player, index, renderPiece)}
        </svg>
        <div>
          <b>
            <bdi>{labels.player(player)}</bdi>
          </b>
          <p className="gp-muted">{labels.energy(player.energy)}</p>
        </div>
      </li>
    );
  }

  return (
    players.length > 0 && (
      <ul className="gp-santa-players" aria-label={labels.players}>
        {listed.map(chip)}
        {students < players.length && chip(students)}
        {unlisted > 0 && <li className="gp-muted">{labels.morePlayers(unlisted)}</li>}
      </ul>
    )
  );
}

/** The latest events, the last in bold. They are public, so every viewer gets the same list. */
export function moveList(state: SantaState, labels: SantaLabels): ReactNode {
  const first = Math.max(0, state.log.length - MOST_MOVES);
  return (
    state.log.some(({ type }) => type !== "turn") && (
      <ol className="gp-santa-moves" aria-label={labels.moves}>
        {[...state.log.slice(first).entries()].map(([index, event]) => (
          <li key={first + index} data-event={event.type}>
            {labels.event(event, state)}
          </li>
        ))}
      </ol>
    )
  );
}
