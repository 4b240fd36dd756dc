"use client";

import type { SantaPlayer } from "gridplay/engines/santa";
import { useRef } from "react";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { useFocusEffect } from "../../../board/use-focus-effect.ts";
import { GameGrid, type GameSquareInfo } from "../../../grid/GameGrid.tsx";
import { SlidingPiece } from "../../../grid/SlidingPiece.tsx";
import { usePieceDrag } from "../../../grid/use-piece-drag.tsx";
import { seatColor } from "../../../picture/colors.ts";
import { type Cell, clamp } from "../../../picture/geometry.ts";
import { context, useBoard } from "../context.ts";
import { Player } from "../picture/pieces.tsx";
import { seatOf } from "../picture/players.ts";
import { largestNumbers, marginOf, Scene } from "../picture/Scene.tsx";
import type { Spot } from "../picture/survey.ts";
import { useScene, useView } from "../view.tsx";
import { Curtain } from "./Curtain.tsx";
import curtainSheet from "./curtain.css.generated.ts";
import { useClickGuard } from "./use-click-guard.ts";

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
  { context, name: "Board", sheets: [curtainSheet] },
  function Board({ children, ...props }) {
    const { state, canAct, playAs, act, labels } = useBoard();
    const { window, focus, renderPiece, handOver } = useView();
    const scene = useScene();
    const { spots, colors } = scene;
    const grid = useRef<HTMLDivElement>(null);
    const guardClick = useClickGuard(!!handOver);
    const mover = state.players[state.mover ?? -1];
    const drag = usePieceDrag({
      gridRef: grid,
      from: window.cellOf(focus),
      targets: spots.flatMap(({ move, position }) => (move ? [window.cellOf(position)] : [])),
      color: seatColor(colors, seatOf(mover)),
      piece: mover && (
        <Player
          index={state.mover ?? 0}
          name={mover.name}
          isSanta={mover.role === "santa"}
          colors={colors}
          renderPiece={renderPiece}
        />
      ),
      onDrop: (cell) => act(window.squareAt(cell)),
    });

    // One user moves several students who may be far apart, so the keyboard's cursor goes to each in turn.
    const moverAt = canAct ? `${focus}` : undefined;
    // biome-ignore lint/correctness/useExhaustiveDependencies: it goes back to the mover after every move
    useFocusEffect(() => {
      if (!moverAt || !grid.current?.querySelector(":focus")) return;
      grid.current.querySelector<HTMLElement>(`[data-square="${moverAt}"]`)?.focus({ preventScroll: true });
    }, [moverAt, state.log.length]);

    function describe([row, col]: Cell): GameSquareInfo {
      const spot = spots[row * window.cols + col] as Spot;
      const onPress = spot.hasMover ? drag.onPress : undefined;
      const players = spot.seen.map((index) => labels.player(state.players[index] as SantaPlayer));
      return {
        id: `${spot.position}`,
        label: labels.square({ ...spot, players }),
        legal: !!spot.move,
        holds: holdings(spot),
        onPress,
      };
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
      <GameGrid
        {...props}
        data-windowed={!window.isWhole || undefined}
        rows={window.rows}
        columns={window.cols}
        margin={marginOf(scene)}
        largestNames={largestNumbers(scene)}
        label={labels.grid}
        help={canAct ? labels.help : undefined}
        home={window.cellOf(focus)}
        square={describe}
        onChoose={playAs.length > 0 ? (cell) => act(window.squareAt(cell)) : undefined}
        onCursor={window.isWhole ? undefined : panWithCursor}
        gridRef={grid}
        overlay={drag.carried}
        pointing={{ onClickCapture: guardClick }}
        cover={handOver && <Curtain {...handOver} gridRef={grid} />}
        drawing={<Scene {...scene} Piece={SlidingPiece} />}
      >
        {children}
      </GameGrid>
    );
  },
);
