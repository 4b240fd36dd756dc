import { wallLength } from "gridplay/engines/quoridor";
import { type MouseEvent, type ReactElement, useRef } from "react";
import { UNIT } from "../../../grid/geometry.ts";
import { useBoard } from "../context.ts";
import { useView } from "../view.tsx";
import { fenceTransform } from "./pieces.tsx";

const SLOT_WIDTH = 30;

/** An element for each fence's place. A test's events, which have no coordinates, reach a fence through it. */
export function FenceTargets(): ReactElement {
  const { state, act } = useBoard();
  const { layout, held, hold, point } = useView();
  const isTouch = useRef(false);

  const names = new Set<string>();
  for (let row = 0; row < state.height; row++) {
    for (let col = 0; col < state.width; col++) {
      names.add(layout.fenceAt([row, col], "h")).add(layout.fenceAt([row, col], "v"));
    }
  }

  function choose(event: MouseEvent, move: string): void {
    if (event.defaultPrevented) return;
    if (isTouch.current && move !== held?.move) hold({ move, isPicked: true });
    else act(move);
  }

  return (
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
          onPointerEnter={(event) => event.isTrusted || point({ fence: name })}
          onPointerLeave={(event) => event.isTrusted || point({})}
          onClick={(event) => choose(event, name)}
        />
      ))}
    </g>
  );
}
