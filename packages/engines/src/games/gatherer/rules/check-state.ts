import { ensure, ensureInteger, isInteger, isObject, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { MAX_TICKS } from "../options.ts";
import type { GathererState, Terrain } from "../types.ts";
import { keyOf, MAX_SIDE, type Point } from "./point.ts";
import { isWalkable } from "./rules.ts";
import { checkObstacleRows, perTerrain } from "./terrain.ts";
import { isTrail } from "./trail.ts";

const CODE = "bad-state";
const ENDINGS: readonly unknown[] = [null, "collected", "unreachable", "stuck", "time"];

// The states of a run share their rows, so a board that checks each state reads them once.
const checkRowsOnce = /* @__PURE__ */ perTerrain((terrain) => checkObstacleRows(terrain, terrain.obstacles, CODE));

function checkPlaces(terrain: Terrain, places: unknown, name: string, counts: readonly string[] = []): void {
  ensure(Array.isArray(places), CODE, `The state has no list of ${name}.`);
  for (const [index, place] of places.entries()) {
    if (!isWalkable(terrain, place)) {
      throw new GridplayError(CODE, `${name}[${index}], ${quote(place)}, is not on an open cell of the grid.`);
    }
    const missing = counts.find((count) => !isInteger(place[count], 0, MAX_TICKS));
    if (missing) ensureInteger(place[missing], `${name}[${index}].${missing}`, 0, MAX_TICKS, CODE);
  }
}

export function checkState(value: unknown): void {
  ensure(isObject(value as unknown), CODE, "A gatherer state is an object, as `gatherer.start()` returns it.");
  const state = value as GathererState;
  ensureInteger(state.width, "width", 1, MAX_SIDE, CODE);
  ensureInteger(state.height, "height", 1, MAX_SIDE, CODE);
  ensure(Array.isArray(state.obstacles), CODE, "The state has no list of obstacles.");
  checkRowsOnce(state);
  checkPlaces(state, state.gatherers, "gatherers", ["collected"]);
  checkPlaces({ ...state, obstacles: [] }, state.origins, "origins");
  checkPlaces(state, state.generators, "generators", ["rate", "madeAt"]);
  checkPlaces(state, state.resources, "resources");
  ensure(state.origins.length === state.gatherers.length, CODE, "Each gatherer needs one origin.");
  const fixed: readonly Point[] = [...state.generators, ...state.resources];
  ensure(new Set(fixed.map(keyOf)).size === fixed.length, CODE, "Two generators or resources share a cell.");
  ensure(state.trail === null || isTrail(state, state.trail), CODE, "The trail does not fit a world of this size.");
  ensureInteger(state.tick, "tick", 0, MAX_TICKS, CODE);
  if (state.lastTick !== null) ensureInteger(state.lastTick, "lastTick", 1, MAX_TICKS, CODE);
  const isGenerator = (index: unknown): boolean => isInteger(index, 0, state.generators.length - 1);
  ensure(Array.isArray(state.due) && state.due.every(isGenerator), CODE, "due must list indexes of generators.");
  ensure(ENDINGS.includes(state.ending), CODE, `${quote(state.ending)} is no ending.`);
}
