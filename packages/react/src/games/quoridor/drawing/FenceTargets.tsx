import { wallLength } from "gridplay/engines/quoridor";
import { type ReactElement, useRef } from "react";
import { seatColor, UNIT } from "../../../grid/geometry.ts";
import { useBoard } from "../context.ts";
import { usePreview, useView } from "../view.tsx";
import { Fence, fenceTransform } from "./pieces.tsx";

const SLOT_WIDTH = 30;

/** The pointer's targets in the grooves, and the fence that is about to be placed. */
export function FenceTargets(): ReactElement {
  const { state, act } = useBoard();
  const { layout, held, hold, hover, renderPiece } = useView();
  const { fence, objection } = usePreview();
  const isTouch = useRef(false);

  const names = new Set<string>();
  for (let row = 0; row < state.height; row++) {
    for (let col = 0; col < state.width; col++) {
      names.add(layout.fenceAt([row, col], "h")).add(layout.fenceAt([row, col], "v"));
    }
  }

  return (
    <>
      {fence && (
        <Fence
          {...layout.segmentOf(fence)}
          name={fence}
          color={objection ? "var(--gp-bad)" : seatColor(state.turn)}
          className={objection ? "gp-refused" : "gp-ghost"}
          renderPiece={renderPiece}
        />
      )}
      <g className="gp-slots">
        {[...names].map((name) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: a target for pointers; the grid has the keyboard's way
          <rect
            key={name}
            data-fence={name}
            transform={fenceTransform(layout.segmentOf(name))}
            // The middle square's length of each fence, so that the slots along a groove do not overlap.
            x={(wallLength(state) - 1) * (UNIT / 2)}
            y={-SLOT_WIDTH / 2}
            width={UNIT}
            height={SLOT_WIDTH}
            onPointerDown={(event) => {
              isTouch.current = /touch|pen/.test(event.pointerType);
            }}
            onPointerEnter={() => hover(name)}
            onPointerLeave={() => hover()}
            // A finger cannot hover, so its first tap is the preview.
            onClick={() => (isTouch.current && name !== held ? hold(name) : act(name))}
          />
        ))}
      </g>
    </>
  );
}
