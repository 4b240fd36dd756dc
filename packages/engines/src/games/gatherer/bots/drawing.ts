import type { Annotations } from "../../../core/contract/annotations.ts";
import type { Point } from "../rules/point.ts";

type Arrows = NonNullable<Annotations["arrows"]>;

/** In a larger crowd arrows only hide the world, and a match would keep them for every tick. */
export const MOST_DRAWN = 16;

/** An arrow along a path, by way of its corners. None for a path that goes nowhere. */
export function arrowAlong(path: readonly Point[]): Arrows {
  const corners = path.filter((cell, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return !before || !after || !(before.x === cell.x ? cell.x === after.x : cell.y === after.y);
  });
  const [from, ...via] = corners.map(({ x, y }) => ({ x, y }));
  const to = via.pop();
  return from && to ? [{ from, to, via }] : [];
}

/**
 * Annotations that are worked out each time they are read. A match keeps every move's, and a search shades thousands
 * of cells: this way a move holds only its state, and a match that nobody watches draws nothing.
 */
export function whenRead(draw: { readonly [Kind in keyof Annotations]: () => Annotations[Kind] }): Annotations {
  const getters = Object.entries(draw).map(([kind, get]) => [kind, { get, enumerable: true }]);
  return Object.defineProperties({}, Object.fromEntries(getters));
}
