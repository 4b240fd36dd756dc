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

type ScreenPoint = Pick<Pointer, "clientX" | "clientY">;

/**
 * Where on an element a pointer is, as shares of its width and height, and how many pixels high the element is.
 * It measures at each event, so a layout shift cannot misplace a move. It measures the `CORNERS` beside the element,
 * since a bounding box does not tell how an ancestor has turned or mirrored it.
 */
export function shareOf(element: Element, { clientX, clientY }: ScreenPoint): GridPoint & { readonly pixels: number } {
  const points = [...(element.parentElement?.querySelectorAll(":scope > .gp-corners > i") ?? [])];
  const [origin, right, bottom] = points.map((point) => point.getBoundingClientRect()) as [DOMRect, DOMRect, DOMRect];
  const fromOrigin = ({ x, y }: GridPoint): GridPoint => ({ x: x - origin.x, y: y - origin.y });
  const cross = (one: GridPoint, other: GridPoint): number => one.x * other.y - one.y * other.x;
  const [across, down, pointer] = [fromOrigin(right), fromOrigin(bottom), fromOrigin({ x: clientX, y: clientY })];
  const area = cross(across, down);
  return { x: cross(pointer, down) / area, y: cross(across, pointer) / area, pixels: distance(bottom, origin) };
}

/** `grid` has the `grid` role, and an element for each row and square. */
export function placeOn(grid: Element, pointer: Pointer): PointerPlace {
  const { x, y, pixels } = shareOf(grid, pointer);
  const [rows, columns] = [grid.childElementCount, grid.firstElementChild?.childElementCount ?? 0];
  return { x: x * columns, y: y * rows, squarePixels: pixels / rows, isFinger: /touch|pen/.test(pointer.pointerType) };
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

/** Follows a press. If it goes far enough it is a drag, and no click. Buttons above `lastButton` start none. */
export function followDrag(press: ReactPointerEvent, drag: Drag, lastButton = 0): void {
  if (press.button > lastButton || !press.isPrimary) return;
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
