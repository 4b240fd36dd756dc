"use client";

import { useEffect, useRef } from "react";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { type Cell, clamp } from "../../../grid/geometry.ts";
import gridSheet from "../../../grid/grid.css.generated.ts";
import { SquareGrid, type SquareInfo } from "../../../grid/SquareGrid.tsx";
import stageSheet from "../../../grid/stage.css.generated.ts";
import { context, useBoard } from "../context.ts";
import piecesSheet from "../drawing/pieces.css.generated.ts";
import { marginFor, Scene } from "../drawing/Scene.tsx";
import { type Spot, survey } from "../drawing/survey.ts";
import { useView } from "../view.tsx";

function holdings({ seen, bikes, isSighting }: Spot): string {
  const things = [
    ...seen.map((index) => `player-${index}`),
    bikes !== undefined && `bikes-${bikes}`,
    isSighting && "sighting",
  ];
  return things.filter(Boolean).join(" ");
}

/** The squares, stations and players, and nothing else. Of a large board it shows a window that follows the play. */
export const Board: Part = definePart(
  { context, name: "Board", className: "gp-santa", sheets: [stageSheet, gridSheet, piecesSheet] },
  function Board({ children, ...props }) {
    const { state, canAct, act, annotations, labels } = useBoard();
    const { window, focus, moves, hasCoordinates } = useView();
    const spots = survey(state, window, moves, annotations, labels);
    const grid = useRef<HTMLDivElement>(null);

    // One user moves several students who may be far apart, so the keyboard's cursor goes to each in turn.
    const moverAt = canAct ? `${focus}` : undefined;
    // biome-ignore lint/correctness/useExhaustiveDependencies: it goes back to the mover after every move
    useEffect(() => {
      if (!moverAt || !grid.current?.querySelector(":focus")) return;
      grid.current.querySelector<HTMLElement>(`[data-square="${moverAt}"]`)?.focus({ preventScroll: true });
    }, [moverAt, state.log.length]);

    function describe([row, col]: Cell): SquareInfo {
      const spot = spots[row * window.cols + col] as Spot;
      return { id: `${spot.position}`, label: labels.square(spot), legal: !!spot.move, holds: holdings(spot) };
    }

    /** The grid stops the cursor at the window's edge. What is left of its way moves the window. */
    function panWithCursor(cell: Cell, wanted: Cell): void {
      const rest = (axis: 0 | 1, size: number, shown: number): number => {
        const offset = window.offset[axis];
        return clamp(wanted[axis] - cell[axis], -offset, size - shown - offset);
      };
      window.pan(rest(0, state.xsize, window.rows), rest(1, state.ysize, window.cols));
    }

    return (
      <div {...props} data-windowed={!window.isWhole || undefined}>
        <SquareGrid
          rows={window.rows}
          cols={window.cols}
          margin={marginFor(state, hasCoordinates)}
          label={labels.grid}
          help={canAct ? labels.help : undefined}
          home={window.cellOf(focus)}
          square={describe}
          onChoose={(cell) => act(window.squareAt(cell))}
          onCursor={window.isWhole ? undefined : panWithCursor}
          gridRef={grid}
        >
          <Scene spots={spots} />
        </SquareGrid>
        {children}
      </div>
    );
  },
);
