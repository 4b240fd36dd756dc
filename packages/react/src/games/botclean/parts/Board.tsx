"use client";

import { moveToward, sightOf } from "gridplay/engines/botclean";
import { useRef } from "react";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { useFocusEffect } from "../../../board/use-focus-effect.ts";
import { moveOfKey } from "../../../grid/DirectionPad.tsx";
import { GameGrid, type GameSquareInfo } from "../../../grid/GameGrid.tsx";
import { SlidingPiece } from "../../../grid/SlidingPiece.tsx";
import type { Cell } from "../../../picture/geometry.ts";
import { context, useBoard } from "../context.ts";
import { marginOf, Scene } from "../picture/Scene.tsx";
import { MOVES, useDrive } from "../use-drive.ts";
import { useScene } from "../view.ts";
import boardSheet from "./board.css.generated.ts";

/** The cells, the robot and the dirt, and nothing else. */
export const Board: Part = definePart(
  { context, name: "Board", sheets: [boardSheet] },
  function Board({ children, ...props }) {
    const board = useBoard();
    const { state, canAct, playAs, labels } = board;
    const drive = useDrive();
    const scene = useScene();
    const drives = playAs.length > 0;
    const dirty = new Set([...state.dirt, ...(state.hiddenDirt ?? [])].map((cell) => cell.join(" ")));
    const robotAt = state.bot.join(" ");
    const grid = useRef<HTMLDivElement>(null);
    const isDrivenByKey = useRef(false);

    // The cursor rides along with a robot that keys drive, so that the arrows explore from where it is.
    useFocusEffect(() => {
      if (!isDrivenByKey.current || !grid.current?.querySelector(":focus")) return;
      isDrivenByKey.current = false;
      grid.current.querySelector<HTMLElement>(`[data-square="${robotAt}"]`)?.focus();
    }, [robotAt]);

    function onKey(key: string): boolean {
      const move = drives && moveOfKey(MOVES, key);
      isDrivenByKey.current = !!move;
      if (move) drive(move);
      return !!move;
    }

    function choose(cell: Cell): void {
      isDrivenByKey.current = false;
      board.act(moveToward(state.bot, cell));
    }

    function describe(at: Cell): GameSquareInfo {
      const id = at.join(" ");
      const facts = { at, hasRobot: id === robotAt, hasDirt: dirty.has(id), sight: sightOf(state, at) };
      const holds = [facts.hasRobot && "robot", facts.hasDirt && "dirt"].filter(Boolean).join(" ");
      return { id, label: labels.square(facts), legal: canAct, holds };
    }

    return (
      <GameGrid
        {...props}
        data-variant={state.variant}
        rows={state.height}
        columns={state.width}
        margin={marginOf(scene)}
        label={labels.grid}
        help={drives ? labels.help : undefined}
        home={state.bot}
        square={describe}
        onChoose={drives ? choose : undefined}
        onKey={onKey}
        gridRef={grid}
        drawing={<Scene {...scene} Piece={SlidingPiece} />}
      >
        {children}
      </GameGrid>
    );
  },
);
