import { type DOMAttributes, type MouseEvent, useEffect, useRef, useState } from "react";
import type { Point } from "#engines";
import { useStableCallback } from "../../board/use-stable-callback.ts";
import { type Drag, followDrag, shareOf } from "../../grid/pointer.ts";
import { type Extent, flip, isSameCell } from "../../picture/map/scene.ts";
import { keepOn } from "./camera.ts";
import type { CameraControls } from "./use-camera.ts";

const MIDDLE_BUTTON = 1;

interface PointerSetup {
  readonly size: Extent;
  readonly camera: CameraControls;
  readonly onChoose: (cell: Point) => void;
  /** While it is given, a drag paints and does not pan. */
  readonly onStroke: ((cells: readonly Point[]) => void) | undefined;
  readonly onHover: (cell?: Point) => void;
}

interface Pointer {
  /** The cells of the stroke under way. */
  readonly stroke: readonly Point[] | undefined;
  readonly handlers: DOMAttributes<HTMLElement>;
  /** Forgets where the mouse is, until it moves. */
  leave(): void;
}

/** A line by whole steps in x or y, both ends included, so that a fast drag leaves a wall with no gap. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return Array.from({ length: across + down + 1 }, (_, step) => {
    const inX = Math.round((step * across) / (across + down || 1));
    return { x: from.x + Math.sign(to.x - from.x) * inX, y: from.y + Math.sign(to.y - from.y) * (step - inX) };
  });
}

/** Hovering, clicking, dragging to pan and dragging to paint. */
export function usePointer({ size, camera, onChoose, onStroke, onHover }: PointerSetup): Pointer {
  const [stroke, setStroke] = useState<readonly Point[]>();
  const isPinching = useRef(false);
  /** Where the mouse rests, as shares of the view. */
  const resting = useRef<Point>(undefined);

  // A pan or a zoom brings another cell under a mouse that has not moved.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only the view's change matters
  useEffect(() => {
    if (resting.current) onHover(pointOf(resting.current));
  }, [camera.view]);

  // The view may zoom, and a game go on, while a stroke is under way.
  const nearestCell = useStableCallback((share: Point) => keepOn(size, pointOf(share)));
  const finishStroke = useStableCallback((cells: readonly Point[]) => onStroke?.(cells));

  function pointOf({ x, y }: Point): Point {
    const { left, top, width, height } = camera.view;
    return { x: Math.floor(left + x * width), y: Math.floor(top + y * height) };
  }

  /** By the cell's own element where it has one, since a test's synthetic event has no place. */
  function cellAt(event: MouseEvent<HTMLElement>): Point | undefined {
    const [x, y] = (event.target as HTMLElement).dataset.square?.split(",").map(Number) ?? [];
    const point =
      x === undefined || y === undefined ? pointOf(shareOf(event.currentTarget, event)) : flip(size, { x, y });
    return isSameCell(point, keepOn(size, point)) ? point : undefined;
  }

  function leave(): void {
    resting.current = undefined;
    onHover(undefined);
  }

  function painting(grid: Element, first: Point): Drag {
    const cells = new Map<number, Point>();
    let last = first;
    return {
      move(pointer) {
        const next = nearestCell(shareOf(grid, pointer));
        for (const cell of cellsBetween(last, next)) cells.set(cell.y * size.width + cell.x, cell);
        last = next;
        setStroke(isPinching.current ? undefined : [...cells.values()]);
      },
      end(drop) {
        setStroke(undefined);
        if (drop && !isPinching.current) finishStroke([...cells.values()]);
      },
    };
  }

  function panning(grid: Element, first: Point): Drag {
    let from = first;
    return {
      move(pointer) {
        const to = shareOf(grid, pointer);
        camera.pan({ x: from.x - to.x, y: from.y - to.y });
        from = to;
      },
      end() {},
    };
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      const { currentTarget: grid, button, pointerType } = event;
      const cell = cellAt(event);
      isPinching.current = !event.isPrimary;
      if (!cell) return;
      if (onStroke && button === 0 && !event.shiftKey) followDrag(event, painting(grid, cell));
      else if (camera.canZoomOut && pointerType !== "touch")
        followDrag(event, panning(grid, shareOf(grid, event)), MIDDLE_BUTTON);
    },
    onPointerMove(event) {
      const isMouse = event.pointerType !== "touch";
      resting.current = isMouse && event.isTrusted ? shareOf(event.currentTarget, event) : undefined;
      onHover(isMouse ? cellAt(event) : undefined);
    },
    onPointerLeave: leave,
    onClick(event) {
      const cell = cellAt(event);
      if (cell) onChoose(cell);
    },
  };
  return { stroke, handlers, leave };
}
