import { type RefObject, useEffect } from "react";
import type { Point } from "#engines";
import { useStableCallback } from "../../board/use-stable-callback.ts";
import { shareOf } from "../../grid/pointer.ts";
import { clamp } from "../../picture/geometry.ts";
import type { CameraControls } from "./use-camera.ts";

// A trackpad's pinch sends many small deltas, and a mouse wheel a few large ones.
const WHEEL_RATE = 0.01;
const LARGEST_DELTA = 40;

/**
 * Control with the wheel zooms, and two fingers pan and zoom. A plain wheel and one finger are left to scroll the page.
 * The listeners are native because React's are passive, and so cannot keep the page itself from zooming.
 */
export function useZoomGestures(ref: RefObject<HTMLElement | null>, camera: CameraControls): void {
  const pan = useStableCallback(camera.pan);
  const zoom = useStableCallback(camera.zoom);

  useEffect(() => {
    const element = ref.current as HTMLElement;
    let pinch: { readonly centre: Point; readonly spread: number } | undefined;

    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const delta = clamp(event.deltaY, -LARGEST_DELTA, LARGEST_DELTA);
      zoom(Math.exp(-delta * WHEEL_RATE), shareOf(element, event));
    }

    function onTouch(event: TouchEvent): void {
      const [one, other] = Array.from(event.touches ?? []).filter(({ target }) => element.contains(target as Node));
      const before = pinch;
      pinch = one &&
        other && {
          centre: shareOf(element, {
            clientX: (one.clientX + other.clientX) / 2,
            clientY: (one.clientY + other.clientY) / 2,
          }),
          spread: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
        };
      if (!pinch || !event.cancelable) return;
      event.preventDefault();
      if (!before || event.type !== "touchmove") return;
      pan({ x: before.centre.x - pinch.centre.x, y: before.centre.y - pinch.centre.y });
      zoom(pinch.spread / before.spread, pinch.centre);
    }

    element.addEventListener("wheel", onWheel, { passive: false });
    element.addEventListener("touchstart", onTouch, { passive: false });
    element.addEventListener("touchmove", onTouch, { passive: false });
    return () => {
      element.removeEventListener("wheel", onWheel);
      element.removeEventListener("touchstart", onTouch);
      element.removeEventListener("touchmove", onTouch);
    };
  }, [ref, pan, zoom]);
}
