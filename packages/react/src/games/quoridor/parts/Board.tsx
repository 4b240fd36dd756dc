"use client";

import { pawnMoves } from "gridplay/engines/quoridor";
import { definePart, type Part } from "../../../board/define-part.tsx";
import type { Cell } from "../../../grid/geometry.ts";
import gridSheet from "../../../grid/grid.css.generated.ts";
import { SquareGrid, type SquareInfo } from "../../../grid/SquareGrid.tsx";
import stageSheet from "../../../grid/stage.css.generated.ts";
import { context, useBoard } from "../context.ts";
import { FenceTargets } from "../drawing/FenceTargets.tsx";
import { fencedSides } from "../drawing/layout.ts";
import piecesSheet from "../drawing/pieces.css.generated.ts";
import { Scene } from "../drawing/Scene.tsx";
import { useView } from "../view.tsx";

/** The squares, pawns and fences, and nothing else. */
export const Board: Part = definePart(
  { context, name: "Board", sheets: [stageSheet, gridSheet, piecesSheet] },
  function Board({ children, ...props }) {
    const { state, canAct, act, engine, labels } = useBoard();
    const { layout, isFlipped, hasCoordinates, held, hold, gridRef } = useView();
    const { rules, pawns, turn } = state;
    const steps = canAct ? pawnMoves(state) : [];
    const segments = state.walls.map(layout.segmentOf);
    const ownSquare = pawns[turn - 1] as string;
    const heldAt = (cell: Cell): string => layout.fenceAt(cell, held?.slice(-1) ?? "");
    const attempt = held ? engine.apply(state, held) : undefined;

    function describe(cell: Cell): SquareInfo {
      const square = layout.squareAt(cell);
      const seat = pawns.indexOf(square) + 1;
      const legal = steps.includes(square);
      const player = seat ? labels.player(seat) : undefined;
      const label = labels.square({ square, player, fenced: fencedSides(segments, cell), legal, rules });
      return { id: square, label, legal, holds: seat ? `pawn-${seat}` : undefined };
    }

    function choose(cell: Cell): void {
      const square = layout.squareAt(cell);
      // A pawn that cannot move passes by staying where it is, so a board with no buttons is no dead end.
      if (!held) act(square === ownSquare && engine.apply(state, "pass").ok ? "pass" : square);
      else if (heldAt(cell) === held) act(held);
      else hold(heldAt(cell));
    }

    function onKey(key: string, cell: Cell): boolean {
      if (key === "escape" && held) hold();
      else if (canAct && (key === "h" || key === "v"))
        hold(held?.endsWith(key) ? undefined : layout.fenceAt(cell, key));
      else return false;
      return true;
    }

    return (
      <div {...props} data-flipped={isFlipped || undefined} data-held={held}>
        <SquareGrid
          rows={state.height}
          cols={state.width}
          margin={hasCoordinates ? 44 : 18}
          label={labels.grid}
          help={canAct ? labels.help(rules) : undefined}
          home={layout.cellOf(ownSquare) as Cell}
          square={describe}
          onChoose={choose}
          onCursor={(cell) => held && hold(heldAt(cell))}
          onKey={onKey}
          gridRef={gridRef}
          overlay={canAct && <FenceTargets />}
        >
          {/* Flipping makes every piece anew, so that none slides across the board. */}
          <Scene key={layout.squareAt([0, 0])} steps={held ? [] : steps} />
        </SquareGrid>
        <p className="gp-unseen" aria-live="polite">
          {held && (attempt?.ok === false ? labels.refusal(attempt) : labels.place(held))}
        </p>
        {children}
      </div>
    );
  },
);
