import type { PointerEvent as ReactPointerEvent } from "react";

// A press that wanders less than this many pixels is still a click.
const DRAG_PIXELS = 8;
// A touch screen sends its click some time after the finger has lifted.
const CLICK_LAG_MS = 300;

/** A place on a grid, in squares from its top left corner. */
export interface GridPoint {
  readonly x: number;
  readonly y: number;
}

/** Where a pointer is on a grid. */
export interface PointerPlace extends GridPoint {
  /** A square's side in pixels, since a finger is as wide on a small board as on a large one. */
  readonly squarePixels: number;
  readonly isFinger: boolean;
}

export type Pointer = Pick<PointerEvent, "clientX" | "clientY" | "pointerType" | "timeStamp">;

export function distance(one: GridPoint, other: GridPoint): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** It measures at each event, so a layout shift cannot misplace a move. `grid` has the `grid` role. */
export function placeOn(grid: Element, { clientX, clientY, pointerType }: Pointer): PointerPlace {
  const { left, top, height } = grid.getBoundingClientRect();
  const squarePixels = height / grid.children.length;
  const isFinger = /touch|pen/.test(pointerType);
  return { x: (clientX - left) / squarePixels, y: (clientY - top) / squarePixels, squarePixels, isFinger };
}

export interface Drag {
  move(pointer: Pointer): void;
  /** With no `drop`, Escape or the browser called it off. */
  end(drop?: Pointer): void;
}

function swallowClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  addEventListener("pointerdown", () => listening.abort(), options);
  setTimeout(() => listening.abort(), CLICK_LAG_MS);
}

/** Follows a press. If it goes far enough it is a drag, and no click. */
export function followDrag(press: ReactPointerEvent, drag: Drag): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let phase: "pressed" | "dragging" | "called off" = "pressed";

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    const travel = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (phase === "pressed" && travel > DRAG_PIXELS) phase = "dragging";
    if (phase === "dragging") drag.move(event);
  }

  function onRelease(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (phase !== "pressed") swallowClick();
    if (phase === "dragging") drag.end(event.type === "pointerup" ? event : undefined);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || phase !== "dragging") return;
    phase = "called off";
    // Or it would close a dialog too.
    event.preventDefault();
    drag.end();
  }

  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", onRelease, options);
  addEventListener("pointercancel", onRelease, options);
  addEventListener("keydown", onKey, options);
}
