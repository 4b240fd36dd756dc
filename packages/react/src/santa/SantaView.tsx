import { type Position, type SantaState, santa, travelBetween } from "gridplay/engines/santa";
import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useRef } from "react";
import { controlRow, messageLine } from "../board/parts.tsx";
import type { Cell } from "../grid/geometry.tsx";
import { cursorTarget, SquareGrid, type SquareInfo } from "../grid/SquareGrid.tsx";
import type { SantaLabels } from "./labels.ts";
import { heading, intelligence, moveList, playerList } from "./panel.tsx";
import type { SantaMapProps, SantaTable } from "./props.ts";
import { marginFor, scene } from "./scene.tsx";
import { type Spot, survey } from "./survey.ts";
import { clamp, useWindow } from "./use-window.ts";
import { wayfinder } from "./wayfinder.tsx";

interface SantaViewProps {
  readonly table: SantaTable;
  readonly labels: SantaLabels;
  readonly props: SantaMapProps;
}

/** Where the play is: the user's player who is to move, or else the last move that the viewer saw. */
function focusOf({ players, mover, log, sighting }: SantaState, canAct: boolean): Position {
  const own = players[mover ?? -1]?.position;
  if (canAct && own) return own;
  for (let index = log.length - 1; index >= 0; index--) {
    const event = log[index];
    if (event?.type === "student-move") return event.to;
    if (event?.type === "santa-walk" || event?.type === "santa-ride") {
      const seen = players.at(-1)?.position;
      if (seen) return seen;
    }
  }
  return own ?? sighting?.position ?? [1, 1];
}

function holdings({ seen, bikes, isSighting }: Spot): string {
  const things = [
    ...seen.map((index) => `player-${index}`),
    bikes !== undefined && `bikes-${bikes}`,
    isSighting && "sighting",
  ];
  return things.filter(Boolean).join(" ");
}

export function SantaView({ table, labels, props }: SantaViewProps): ReactElement {
  const { state, canAct, act } = table;
  const focus = focusOf(state, canAct);
  const window = useWindow(state, focus, props.windowSize);
  const engine = table.match?.engine ?? props.engine ?? santa;
  const moves = useMemo(() => (canAct ? engine.actions(state) : []), [engine, state, canAct]);
  const spots = survey(state, window, moves, table.annotations, labels);
  const stage = useRef<HTMLDivElement>(null);

  // One user moves several students who may be far apart, so the keyboard's cursor goes to each in turn.
  const turnKey = canAct && `${state.log.length} ${focus}`;
  useEffect(() => {
    if (!turnKey || !stage.current?.querySelector('[role="gridcell"]:focus')) return;
    stage.current
      .querySelector<HTMLElement>(`[data-square="${turnKey.split(" ")[1]}"]`)
      ?.focus({ preventScroll: true });
  }, [turnKey]);

  function describe([row, col]: Cell): SquareInfo {
    const spot = spots[row * window.cols + col] as Spot;
    return { id: `${spot.position}`, label: labels.square(spot), legal: !!spot.move, holds: holdings(spot) };
  }

  /** The grid stops the cursor at the window's edge. What is left of its way moves the window. */
  function panWithCursor(event: KeyboardEvent): void {
    const square = (event.target as HTMLElement).dataset.square?.split(",").map(Number);
    if (!square || window.isWhole || event.altKey || event.metaKey) return;
    const target = cursorTarget(event, [(square[0] as number) - 1, (square[1] as number) - 1]);
    if (!target) return;
    const [row, col] = window.cellOf([clamp(target[0] + 1, 1, state.xsize), clamp(target[1] + 1, 1, state.ysize)]);
    window.pan(row - clamp(row, 0, window.rows - 1), col - clamp(col, 0, window.cols - 1));
  }

  const isGame = state.mover !== null || state.winner !== null;
  const tip = canAct && state.turn === 1 && state.mover === 0 ? labels.tip : undefined;
  const route = state.winner && props.showRoute !== false && state.route;
  return (
    <div className="gp-layout gp-santa" data-turn={state.turn} data-route={state.route?.join(" ")}>
      <div ref={stage} onKeyDownCapture={panWithCursor}>
        <SquareGrid
          rows={window.rows}
          cols={window.cols}
          margin={marginFor(state, props)}
          label={labels.grid}
          help={canAct ? labels.help : undefined}
          home={window.cellOf(focus)}
          square={describe}
          onChoose={(cell) => act(window.squareAt(cell))}
        >
          {scene(table, window, spots, labels, props)}
        </SquareGrid>
      </div>
      <div className="gp-panel">
        <div className="gp-santa-heading">
          <p className="gp-title">{heading(state, labels)}</p>
          {isGame && <p className="gp-muted">{labels.turnNumber(state.turn)}</p>}
        </div>
        {!window.isWhole &&
          wayfinder(
            table,
            window,
            focus,
            moves.filter((to) => travelBetween(focus, to) === "ride"),
            labels,
          )}
        {intelligence(state, labels, props)}
        {playerList(state, labels, props)}
        {controlRow(table, labels)}
        {(table.match || table.playAs.length > 0 || table.refusal) && messageLine(table, labels, tip)}
        {route && <p className="gp-muted gp-santa-route">{labels.route(route)}</p>}
        {props.children}
        {props.showMoves !== false && moveList(state, labels)}
      </div>
    </div>
  );
}
