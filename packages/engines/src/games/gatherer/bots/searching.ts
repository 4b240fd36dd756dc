import type { Annotations } from "../../../core/contract/annotations.ts";
import type { Bot, Choice } from "../../../core/contract/engine.ts";
import { counted } from "../../../core/contract/words.ts";
import { formatPoint, keyOf, type Point } from "../rules/point.ts";
import { type Floor, floorOf, pointOn, regionOn, unreachableResources } from "../rules/regions.ts";
import { cellsNear, letterToward, STUCK, WAIT } from "../rules/rules.ts";
import { terrainGround } from "../search/ground.ts";
import { Search } from "../search/search.ts";
import { descend } from "../search/wave.ts";
import { describeUnreachable } from "../text/console.ts";
import type { GathererAction, GathererState } from "../types.ts";
import { arrowAlong, MOST_DRAWN, whenRead } from "./drawing.ts";

const NAMES = { "breadth-first": "Breadth-first search", "a-star": "A*" };

type Method = keyof typeof NAMES;
type Path = readonly Point[];
type Exploration = Pick<Search, "path" | "order">;

// Searching afresh for each gatherer at each tick suits a lesson. Beyond these sizes one shared wave does the work.
const MOST_SEARCHED_CELLS = 300_000;
const MOST_SEARCHED_RESOURCES = 1000;

function isLessonSized({ width, height, gatherers, resources }: GathererState): boolean {
  const { length } = gatherers;
  return (
    length <= MOST_DRAWN &&
    width * height * length <= MOST_SEARCHED_CELLS &&
    resources.length <= MOST_SEARCHED_RESOURCES
  );
}

/** Shares the resources out, the shortest path first. A gatherer whose resource was taken searches again. */
function searchEach(method: Method, view: GathererState): Exploration[] {
  const floor = floorOf(view);
  let unclaimed = view.resources;
  const search = (from: Point): Exploration => {
    const goals = unclaimed.filter((resource) => regionOn(floor, resource) === regionOn(floor, from));
    if (goals.length === 0) return { path: [], order: [] };
    return new Search(terrainGround(view), from, goals, method, false);
  };
  const searches = view.gatherers.map(search);
  const pathOf = (index: number): Path => searches[index]?.path ?? [];
  const waiting = [...searches.keys()];
  while (waiting.length > 0) {
    // An old path is never longer than its replacement, so it is enough to look again at the shortest.
    const index = waiting.sort((a, b) => pathOf(a).length - pathOf(b).length || a - b)[0] as number;
    const goal = pathOf(index).at(-1);
    const rest = goal && unclaimed.filter((resource) => keyOf(resource) !== keyOf(goal));
    if (rest?.length === unclaimed.length) searches[index] = search(view.gatherers[index] as Point);
    else {
      unclaimed = rest ?? unclaimed;
      waiting.shift();
    }
  }
  return searches;
}

function followWave(view: GathererState, steps: number): Path[] {
  const floor = floorOf(view);
  const stocked = new Set(view.resources.map((resource) => regionOn(floor, resource)));
  return view.gatherers.map((gatherer) =>
    stocked.has(regionOn(floor, gatherer)) ? descend(floor, gatherer, view.resources, steps) : [],
  );
}

/** The regions that have a resource, or where a generator may yet make one. */
function suppliedRegions(view: GathererState, floor: Floor): Set<number> {
  const supplied = new Set(view.resources.map((resource) => regionOn(floor, resource)));
  for (const generator of view.generators) {
    if (generator.rate === 0) continue;
    for (const cell of cellsNear(view, generator, (near) => keyOf(near) !== keyOf(generator))) {
      supplied.add(regionOn(floor, cell));
    }
  }
  return supplied;
}

/** Later cells are darker, so that the search's front shows. */
function shadeExplored(method: Method, view: GathererState): Annotations["heat"] {
  const floor = floorOf(view);
  return searchEach(method, view).flatMap(({ order }) =>
    order.map((cell, step) => ({
      at: pointOn(floor, cell),
      value: 0.4 + (0.6 * (step + 1)) / order.length,
    })),
  );
}

function explain(method: Method, view: GathererState, paths: readonly Path[], explored: number): string {
  const walking = paths.filter((path) => path.length > 0);
  if (!isLessonSized(view)) return `One wave from the resources guides ${counted(walking.length, "gatherer")}.`;
  const [path = []] = walking;
  // A reason is read after its move, so the step that it explains is already taken.
  const left = path.length - 2;
  const goal = `${formatPoint(path.at(-1) as Point)}, ${left > 0 ? `${counted(left, "step")} away` : "now reached"}`;
  return `${NAMES[method]} explored ${counted(explored, "cell")} to find ${walking.length > 1 ? `${walking.length} paths` : goal}.`;
}

function drawSearch(method: Method, view: GathererState): Annotations {
  const small = isLessonSized(view);
  return whenRead({
    marks: () => markUnreachable(unreachableResources(view)),
    arrows: () =>
      (small ? searchEach(method, view).map(({ path }) => path) : followWave(view, Infinity)).flatMap((path) =>
        arrowAlong(path.slice(1)),
      ),
    heat: () => (small ? shadeExplored(method, view) : []),
  });
}

function markUnreachable(resources: readonly Point[]): Annotations["marks"] {
  return resources.slice(0, MOST_DRAWN).map((at) => ({ at, tone: "bad" }));
}

function choose(method: Method, view: GathererState): Choice<GathererAction> {
  const floor = floorOf(view);
  const searches = isLessonSized(view) ? searchEach(method, view) : undefined;
  const explored = searches?.reduce((sum, search) => sum + search.order.length, 0) ?? 0;
  const paths = searches?.map(({ path }) => path) ?? followWave(view, 1);
  let supplied: ReadonlySet<number> | undefined;
  const letters = view.gatherers.map((gatherer, index) => {
    const next = paths[index]?.[1];
    if (next) return letterToward(gatherer, next);
    supplied ??= suppliedRegions(view, floor);
    return supplied.has(regionOn(floor, gatherer)) ? WAIT : STUCK;
  });
  const action = letters.join("");
  const unreachable = unreachableResources(view);
  const sentences = unreachable.length > 0 ? [describeUnreachable(unreachable)] : [];
  if (/[^SW]/.test(action)) sentences.unshift(explain(method, view, paths, explored));
  else if (action.includes(WAIT)) sentences.unshift("Waiting for a resource.");
  const why = sentences.join(" ") || "There is nothing to gather.";
  if (letters.length <= MOST_DRAWN) return { action, why, annotations: drawSearch(method, view) };
  return { action, why, annotations: { marks: markUnreachable(unreachable) } };
}

/**
 * Searches outwards in rings, walks a shortest path to the nearest resource, and shades what it explored. Several
 * gatherers share the resources out, the shortest path first. It names what it cannot reach, collects the rest, and
 * stops unless a generator can still supply it.
 *
 * It searches afresh at each tick for up to 16 gatherers and 1,000 resources, while cells times gatherers is at most
 * 300,000. In a larger world all follow one wave from the resources, which shades nothing and shares nothing out.
 */
export const breadthFirstBot: Bot<GathererState, GathererAction> = ({ view }) => choose("breadth-first", view);

/** Plays as `breadthFirstBot` does and finds as short a path, but first tries the cells that look closest. */
export const astarBot: Bot<GathererState, GathererAction> = ({ view }) => choose("a-star", view);
