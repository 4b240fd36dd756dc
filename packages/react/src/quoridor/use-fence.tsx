import { type QuoridorState, wallLength } from "gridplay/engines/quoridor";
import { type ReactElement, useRef, useState } from "react";
import { UNIT } from "../grid/geometry.tsx";
import type { Layout } from "./layout.ts";
import { fenceTransform } from "./pieces.tsx";
import type { QuoridorTable } from "./props.ts";

/** The fence that the user is about to place. */
export interface FenceInHand {
  /** Picked up by a tap, a key or a button: it stays until it is confirmed or put back. */
  readonly held: string | undefined;
  /** The held fence, or else the one under the mouse. */
  readonly preview: string | undefined;
  hold(fence?: string): void;
  /** Places the fence if it is the held one, and otherwise holds it. */
  choose(fence: string): void;
  /** The pointer's targets in the grooves. */
  readonly slots: readonly ReactElement[];
}

const SLOT_WIDTH = 30;

export function useFence({ state, canAct, act }: QuoridorTable, layout: Layout): FenceInHand {
  const [hand, setHand] = useState<readonly [state: QuoridorState, fence?: string, isHeld?: boolean]>([state]);
  const isTouch = useRef(false);
  // Any move, undo or restart empties the hand.
  if (hand[0] !== state) setHand([state]);
  const preview = canAct ? hand[1] : undefined;
  const held = hand[2] ? preview : undefined;
  const hold = (fence?: string): void => setHand([state, fence, true]);
  const hover = (fence?: string): unknown => held || setHand([state, fence]);
  const choose = (fence: string): unknown => (fence === held ? act(fence) : hold(fence));

  function slot(name: string): ReactElement {
    return (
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
        onClick={() => (isTouch.current ? choose(name) : act(name))}
      />
    );
  }

  const names = new Set<string>();
  for (let row = 0; canAct && row < state.height; row++) {
    for (let col = 0; col < state.width; col++)
      names.add(layout.fenceAt([row, col], "h")).add(layout.fenceAt([row, col], "v"));
  }
  return { held, preview, hold, choose, slots: [...names].map(slot) };
}
