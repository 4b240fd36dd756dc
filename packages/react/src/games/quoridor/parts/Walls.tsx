"use client";

import type { Seat } from "gridplay/engines";
import { definePart, type Part, type PartProps } from "../../../board/define-part.tsx";
import sidesSheet from "../../../parts/sides.css.generated.ts";
import type { Cell } from "../../../picture/geometry.ts";
import { context, useBoard } from "../context.ts";
import { isFence } from "../hand/hand.ts";
import { useFenceDrag } from "../hand/use-fence-drag.ts";
import { useView } from "../view.tsx";
import wallsSheet from "./walls.css.generated.ts";

const MOST_DRAWN = 10;

interface WallsProps {
  /** Whose tray is shown while the user plays no seat. By default a watcher sees none. */
  readonly seat?: Seat;
}

/** The user's fences as a tray. One is dragged to the board, or picked up with a click. */
export const Walls: Part<WallsProps> = definePart(
  { context, name: "Walls", sheets: [sidesSheet, wallsSheet] },
  function Walls({ seat: watched, children, ...props }: PartProps<WallsProps>) {
    const { state, outcome, canAct, playAs, hasControls, labels } = useBoard();
    const { layout, held, hold, focusGrid } = useView();
    const startDrag = useFenceDrag();
    const seat = canAct ? state.turn : (playAs[0] ?? watched);
    if (!seat || !hasControls) return <div {...props}>{children}</div>;

    const count = state.wallsLeft[seat - 1] ?? 0;
    const isOpen = canAct && count > 0;
    const fence = held && isFence(held.move) ? held.move : undefined;

    function pickUp(orientation: string): void {
      const cell = layout.cellOf(fence ?? (state.pawns[state.turn - 1] as string)) as Cell;
      hold(fence?.endsWith(orientation) ? undefined : { move: layout.fenceAt(cell, orientation), isPicked: true });
      focusGrid();
    }

    return (
      <div {...props} data-count={count}>
        {(["h", "v"] as const).map((orientation) => (
          <button
            key={orientation}
            type="button"
            className="gp-button gp-side"
            data-command={orientation}
            data-side={seat}
            aria-label={labels.fence(orientation, state.rules)}
            title={labels.fence(orientation, state.rules)}
            aria-pressed={!!fence?.endsWith(orientation)}
            aria-disabled={!isOpen || undefined}
            onPointerDown={(event) => isOpen && startDrag(event, orientation)}
            onClick={() => isOpen && pickUp(orientation)}
          >
            <span />
          </button>
        ))}
        <div>
          <span className="gp-stack" aria-hidden="true">
            {Array.from({ length: Math.min(count, MOST_DRAWN) }, (_, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: they are all alike
              <i key={index} />
            ))}
          </span>
          <p className="gp-muted">
            {count > 0 && !outcome ? labels.tray(state.rules) : labels.fencesLeft(count, state.rules)}
          </p>
        </div>
        {children}
      </div>
    );
  },
);
