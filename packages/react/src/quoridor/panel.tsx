import { type QuoridorEvent, type QuoridorState, shortestPath } from "gridplay/engines/quoridor";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import type { EventLog } from "../board/table.ts";
import { seatColor } from "../grid/geometry.tsx";
import type { QuoridorLabels } from "./labels.ts";
import { pawn } from "./pieces.tsx";
import type { QuoridorBoardProps } from "./props.ts";

/** Each player's pawn, name and fences, with the one to move, or the winner, outlined. */
export function players(
  state: QuoridorState,
  labels: QuoridorLabels,
  { renderPiece }: QuoridorBoardProps,
  hasPaths: boolean,
): ReactElement {
  return (
    <ul className="gp-row">
      {state.wallsLeft.map((fences, index) => {
        const seat = index + 1;
        return (
          <li
            key={seat}
            className="gp-chip gp-player"
            aria-current={seat === (state.winner ?? state.turn)}
            data-fences-left={fences}
            style={{ "--gp-side": seatColor(seat) } as CSSProperties}
          >
            <svg viewBox="15 5 70 90" aria-hidden="true">
              {pawn(seat, renderPiece)}
            </svg>
            <div>
              <b>{labels.player(seat)}</b>
              <p className="gp-muted">{labels.fencesLeft(fences, state.rules)}</p>
              {hasPaths && <p className="gp-muted">{labels.steps(shortestPath(state, seat).length - 1)}</p>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** The moves so far, one item for each round. */
export function moveList(log: EventLog<QuoridorEvent>, labels: QuoridorLabels): ReactNode {
  const rounds: string[] = [];
  for (let index = 0; index < log.length; index++) {
    const event = log.at(index) as QuoridorEvent;
    if (event.type === "win") break;
    const move = event.type === "step" ? event.to : event.type === "wall" ? event.wall : event.type;
    rounds.push(event.seat === 1 || index === 0 ? move : `${rounds.pop()} ${move}`);
  }
  return (
    rounds.length > 0 && (
      <ol className="gp-moves" aria-label={labels.moves}>
        {rounds.map((moves, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a round is its number
          <li key={index}>{moves}</li>
        ))}
      </ol>
    )
  );
}
