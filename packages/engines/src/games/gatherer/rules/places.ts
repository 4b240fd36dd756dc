import { keyOf, type Point } from "./point.ts";

// Lists of points are immutable, so an index made for one stays true for as long as the list lives.
const indexes = /* @__PURE__ */ new WeakMap<readonly Point[], Set<number>>();

/** The keys of the cells in a list. Do not hold on to it: the next list may inherit it. */
export function keysOf(places: readonly Point[]): ReadonlySet<number> {
  let keys = indexes.get(places);
  if (!keys) {
    keys = new Set(places.map(keyOf));
    indexes.set(places, keys);
  }
  return keys;
}

/** Moves a list's index to the list that follows it, so that a history holds one index and not one for each step. */
export function inheritKeys(places: readonly Point[], next: readonly Point[]): Set<number> {
  const keys = keysOf(places) as Set<number>;
  indexes.delete(places);
  indexes.set(next, keys);
  return keys;
}

/** The list without some cells and with others. */
export function changePlaces(places: readonly Point[], gone: ReadonlySet<number>, added: readonly Point[]): Point[] {
  const next = (gone.size > 0 ? places.filter((place) => !gone.has(keyOf(place))) : places).concat(added);
  const keys = inheritKeys(places, next);
  for (const key of gone) keys.delete(key);
  for (const place of added) keys.add(keyOf(place));
  return next;
}
