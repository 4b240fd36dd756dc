import { ensureInteger } from "../../../core/contract/checks.ts";
import { EMPTY, GATHERER, type GathererState, GENERATOR, OBSTACLE, RESOURCE } from "../types.ts";
import { ensureOnGrid } from "./cells.ts";
import { keyOf, type Point } from "./point.ts";
import { isObstacle } from "./rules.ts";

function paintRows(state: GathererState, cells: readonly Point[], blocked: boolean): readonly string[] {
  const changed = cells.filter((cell) => isObstacle(state, cell) !== blocked);
  if (changed.length === 0) return state.obstacles;
  const rows = state.obstacles.length > 0 ? [...state.obstacles] : Array(state.height).fill(".".repeat(state.width));
  for (const { x, y } of changed) rows[y] = `${rows[y].slice(0, x)}${blocked ? "#" : "."}${rows[y].slice(x + 1)}`;
  return rows;
}

/**
 * The world with `value` in these cells, in place of what they held. A run that had ended can go on from it.
 * The last gatherer is never painted over, a trail stays, and a new generator takes the rate of the first.
 */
export function paintCells(state: GathererState, cells: readonly Point[], value: number): GathererState {
  ensureInteger(value, "A cell's value", EMPTY, OBSTACLE, "bad-value");
  for (const cell of cells) ensureOnGrid(state, cell);
  const brushed = new Map(cells.map(({ x, y }) => [keyOf({ x, y }), { x, y }]));
  const isSpared = (place: Point): boolean => !brushed.has(keyOf(place));
  const [first] = state.gatherers;
  if (first && value !== GATHERER && !state.gatherers.some(isSpared)) brushed.delete(keyOf(first));
  const painted = [...brushed.values()];
  const added = (kind: number): Point[] => (value === kind ? painted : []);
  const rate = state.generators[0]?.rate ?? 0;
  return {
    ...state,
    obstacles: paintRows(state, painted, value === OBSTACLE),
    gatherers: [...state.gatherers.filter(isSpared), ...added(GATHERER).map((cell) => ({ ...cell, collected: 0 }))],
    origins: [...state.origins.filter((_, index) => isSpared(state.gatherers[index] as Point)), ...added(GATHERER)],
    generators: [
      ...state.generators.filter(isSpared),
      ...added(GENERATOR).map((cell) => ({ ...cell, rate, madeAt: state.tick })),
    ],
    resources: [...state.resources.filter(isSpared), ...added(RESOURCE)],
    due: [],
    ending: state.ending === "time" ? "time" : null,
  };
}
