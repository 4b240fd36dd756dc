import type { Point, Size } from "../rules/point.ts";

/**
 * Where a spiral around `origin` is after `steps` steps. It turns clockwise, and each leg stops at the edge of the
 * grid, so that it walks along the edge past the part that is outside. Once it has covered the grid it winds back in.
 */
export function spiralAt(size: Size, origin: Point, steps: number): Point {
  const { width, height } = size;
  const lastRing = Math.max(origin.x, origin.y, width - 1 - origin.x, height - 1 - origin.y) + 1;
  let { x, y } = origin;
  let left = steps;
  for (let leg = 0; leg < lastRing * 4; leg++) {
    const ring = (leg >> 2) + 1;
    const reach = leg & 2 ? -ring : ring;
    const toX = leg & 1 ? x : Math.max(0, Math.min(width - 1, origin.x + reach));
    const toY = leg & 1 ? Math.max(0, Math.min(height - 1, origin.y + reach)) : y;
    const length = Math.abs(toX - x + toY - y);
    if (left <= length) return { x: x + Math.sign(toX - x) * left, y: y + Math.sign(toY - y) * left };
    left -= length;
    x = toX;
    y = toY;
  }
  const whole = steps - left;
  return whole === 0 ? { x, y } : spiralAt(size, origin, Math.abs(whole - (left % (2 * whole))));
}
