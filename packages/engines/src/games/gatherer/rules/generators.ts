import { quote } from "../../../core/contract/checks.ts";
import type { ApplyResult } from "../../../core/contract/engine.ts";
import { refuse } from "../../../core/contract/errors.ts";
import type { Random } from "../../../core/random/random.ts";
import type { GathererEvent, GathererState, PlacedGenerator } from "../types.ts";
import { changePlaces, inheritKeys, keysOf } from "./places.ts";
import { formatPoint, isOnGrid, keyOf, type Point } from "./point.ts";
import { cellsNear, isObstacle, REACH } from "./rules.ts";
import { passSchedule, takeSchedule, waitForRoom, waitForTick, wake } from "./schedule.ts";

/** Lists a generator's free cells. A trail counts as free; the keys in `taken`, which may grow, do not. */
function freeCellsIn(state: GathererState, taken?: ReadonlySet<number>): (generator: Point) => Point[] {
  const resources = keysOf(state.resources);
  const generators = keysOf(state.generators);
  let gatherers: ReadonlySet<number> | undefined;
  return (generator) =>
    cellsNear(state, generator, (cell) => {
      const key = keyOf(cell);
      if (resources.has(key) || generators.has(key) || taken?.has(key) || isObstacle(state, cell)) return false;
      gatherers ??= new Set(state.gatherers.map(keyOf));
      return !gatherers.has(key);
    });
}

/**
 * The state after a tick, with the generators whose time has come and that have room. The others wait.
 * `left` are the cells that gatherers left in the tick, which are all that can have become free.
 */
export function withDueGenerators(before: GathererState, moved: GathererState, left: readonly Point[]): GathererState {
  const schedule = takeSchedule(before);
  const woken = wake(schedule, moved.tick, left);
  const freeNear = woken.length > 0 ? freeCellsIn(moved) : undefined;
  const due = woken.filter((index) => {
    const generator = moved.generators[index] as PlacedGenerator;
    // A state from elsewhere may have listed it as due when it was not.
    if (generator.rate === 0 || moved.tick < generator.madeAt + generator.rate) return false;
    if (freeNear?.(generator).length) return true;
    waitForRoom(schedule, generator, index);
    return false;
  });
  return passSchedule(schedule, { ...moved, due });
}

export function rollResources(state: GathererState, random: Random): (Point | null)[] {
  const taken = new Set<number>();
  const freeNear = freeCellsIn(state, taken);
  return state.due.map((index) => {
    const cells = freeNear(state.generators[index] as Point);
    if (cells.length === 0) return null;
    const cell = random.choice(cells);
    taken.add(keyOf(cell));
    return cell;
  });
}

export function makeResources(state: GathererState, action: unknown): ApplyResult<GathererState, GathererEvent> {
  if (!Array.isArray(action) || action.length !== state.due.length) {
    const message = `New resources come first: a list with a cell for each of the ${state.due.length} generators due.`;
    return refuse("chance-to-act", message);
  }
  const schedule = takeSchedule(state);
  const taken = new Set<number>();
  const freeNear = freeCellsIn(state, taken);
  const generators = [...state.generators];
  const made: Point[] = [];
  const events: GathererEvent[] = [];
  for (const [slot, index] of state.due.entries()) {
    const generator = generators[index] as PlacedGenerator;
    const wanted: unknown = action[slot];
    const cells = freeNear(generator);
    if (wanted === null && cells.length === 0) {
      waitForRoom(schedule, generator, index);
      continue;
    }
    const at = isOnGrid(state, wanted) && cells.find((cell) => keyOf(cell) === keyOf(wanted));
    if (!at) {
      const rule = `a free cell within ${REACH} of the generator at ${formatPoint(generator)}`;
      return refuse("not-free", `A new resource needs ${rule}, not ${quote(wanted)}.`);
    }
    taken.add(keyOf(at));
    made.push(at);
    generators[index] = { ...generator, madeAt: state.tick };
    waitForTick(schedule, state.tick + generator.rate, index);
    events.push({ type: "made", generator: index, at });
  }
  inheritKeys(state.generators, generators);
  const resources = changePlaces(state.resources, new Set(), made);
  return { ok: true, state: passSchedule(schedule, { ...state, generators, resources, due: [] }), events };
}
