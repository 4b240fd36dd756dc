import { expect } from "vitest";
import { gatherer } from "../index.ts";

/** Options from a picture: `@` a gatherer, `G` a generator, `*` a resource, `#` an obstacle. */
export function world(picture, options = {}) {
  const rows = picture.trim().split(/\s+/);
  const find = (symbol) => rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === symbol ? [{ x, y }] : [])));
  return {
    obstacles: rows.map((row) => row.replace(/[^#]/g, ".")),
    gatherers: find("@"),
    generators: find("G"),
    resources: find("*"),
    ...options,
  };
}

export const startIn = (picture, options) => gatherer.start(world(picture, options));

/** Plays actions that must be legal. */
export function play(first, ...actions) {
  let state = first;
  const events = [];
  for (const action of actions) {
    const result = gatherer.apply(state, action);
    expect(result).toMatchObject({ ok: true });
    state = result.state;
    events.push(...result.events);
  }
  return { state, events };
}

export const numbers = (state) => gatherer.render(state).replaceAll("\t", "").replaceAll("\n", " ");

/** The least cost between two cells, by relaxing every step until nothing changes. Slow, and plainly right. */
export function leastCost({ width, height, obstacles }, from, to, diagonal) {
  const open = (x, y) => x >= 0 && y >= 0 && x < width && y < height && obstacles[y]?.[x] !== "#";
  const costs = new Map([[from.y * width + from.x, 0]]);
  for (const queue = [from]; queue.length > 0; ) {
    const { x, y } = queue.shift();
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if (!open(x + dx, y + dy) || (dx && dy && !(diagonal && open(x + dx, y) && open(x, y + dy)))) continue;
        const cost = costs.get(y * width + x) + Math.hypot(dx, dy);
        const key = (y + dy) * width + x + dx;
        if (cost > (costs.get(key) ?? Infinity) - 1e-9) continue;
        costs.set(key, cost);
        queue.push({ x: x + dx, y: y + dy });
      }
    }
  }
  return costs.get(to.y * width + to.x) ?? null;
}
