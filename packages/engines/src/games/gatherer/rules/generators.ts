import { quote } from "../../../core/contract/checks.ts";
import type { ApplyResult } from "../../../core/contract/engine.ts";
import { refuse } from "../../../core/contract/errors.ts";
import type { Random } from "../../../core/random/random.ts";
import type { GathererEvent, GathererState, PlacedGenerator } from "../types.ts";
import { changePlaces, inheritKeys, keysOf } from "./places.ts";
import { formatPoint, isOnGrid, keyOf, type Point } from "./point.ts";
import { cellsNear, isObstacle, REACH } from "./rules.ts";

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

/** The generators whose time has come and that have room. The others wait. */
export function dueGenerators(state: GathererState): number[] {
  const due: number[] = [];
  let freeNear: ((generator: Point) => Point[]) | undefined;
  state.generators.forEach((generator, index) => {
    if (generator.rate === 0 || state.tick < generator.madeAt + generator.rate) return;
    freeNear ??= freeCellsIn(state);
    if (freeNear(generator).length > 0) due.push(index);
  });
  return due;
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
  const taken = new Set<number>();
  const freeNear = freeCellsIn(state, taken);
  const generators = [...state.generators];
  const made: Point[] = [];
  const events: GathererEvent[] = [];
  for (const [slot, index] of state.due.entries()) {
    const generator = generators[index] as PlacedGenerator;
    const wanted: unknown = action[slot];
    const cells = freeNear(generator);
    if (wanted === null && cells.length === 0) continue;
    const at = isOnGrid(state, wanted) && cells.find((cell) => keyOf(cell) === keyOf(wanted));
    if (!at) {
      const rule = `a free cell within ${REACH} of the generator at ${formatPoint(generator)}`;
      return refuse("not-free", `A new resource needs ${rule}, not ${quote(wanted)}.`);
    }
    taken.add(keyOf(at));
    made.push(at);
    generators[index] = { ...generator, madeAt: state.tick };
    events.push({ type: "made", generator: index, at });
  }
  inheritKeys(state.generators, generators);
  const resources = changePlaces(state.resources, new Set(), made);
  return { ok: true, state: { ...state, generators, resources, due: [] }, events };
}
