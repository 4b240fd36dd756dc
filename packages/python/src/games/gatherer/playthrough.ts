import {
  GATHERER,
  type GathererState,
  GENERATOR,
  Grid,
  gatherer,
  isValidPosition,
  type Point,
  RESOURCE,
} from "gridplay/engines/gatherer";
import { counted, extendTrail } from "#engines";
import { outputOf, type Playthrough } from "../../worker/playthrough.ts";

/** What `World.news` of gridplay_watch.py tells. */
type News = readonly [
  gatherer: Point,
  resource: Point,
  changes: readonly (readonly [x: number, y: number, value: number])[],
];

const SIDE = 60;
const MOST_TICKS = 2000;
const MOST_TICKS_AT_REST = 10;
const ENTITIES = "gatherer, generator, resource";
const UPDATE = `updateEntities(grid, ${ENTITIES})`;
const EMPTY_GRID = new Grid(SIDE, SIDE);
const EMPTY_STATE = EMPTY_GRID.toState();

const nameOf = ({ x, y }: Point): string => `(${x}, ${y})`;

/** Draws what the student's grid holds, so a trail that is not marked does not show. */
function stateOf(
  cells: ReadonlyMap<string, Point & { value: number }>,
  at: Point,
  origin: Point,
  tick: number,
): GathererState {
  const holding = (wanted: number): Point[] =>
    [...cells.values()].flatMap(({ x, y, value }) => (value === wanted ? { x, y } : []));
  return {
    ...EMPTY_STATE,
    gatherers: [{ ...at, collected: 0 }],
    origins: [origin],
    generators: holding(GENERATOR).map((cell) => ({ ...cell, rate: 0, madeAt: 0 })),
    resources: holding(RESOURCE),
    trail: extendTrail(EMPTY_GRID, 0, holding(GATHERER)),
    tick,
  };
}

/** The student's world, a step for each tick, until the gatherer arrives or stands still. */
export const playthrough: Playthrough = {
  needs: ["createEntities", "placeEntities"],
  checkState: gatherer.checkState,
  async *steps(python, { seed }) {
    await python.ask(
      `import random, occ_grid, gridplay_watch; random.seed(${seed}); grid = occ_grid.Grid(${SIDE}, ${SIDE}, occ_grid.EMPTY)`,
    );
    const created = await python.ask(`${ENTITIES} = createEntities(grid)`);
    const placed = await python.ask(`placeEntities(grid, ${ENTITIES})`);
    await python.ask("world = gridplay_watch.World(grid, gatherer, resource)");
    const cells = new Map<string, Point & { value: number }>();
    const route: Point[] = [];
    for (let tick = 0, printed = outputOf(created) + outputOf(placed); ; tick++) {
      const [at, goal, changes] = await python.look<News>("world.news()");
      for (const [x, y, value] of changes) cells.set(`${x},${y}`, { x, y, value });
      route.push(at);
      const step = { call: tick ? "updateEntities(…)" : "placeEntities(…)", result: nameOf(at), printed };
      if (!isValidPosition(EMPTY_GRID, at)) {
        yield { ...step, problem: { message: `The gatherer is on ${nameOf(at)}, which is off the grid.` } };
        return;
      }
      const isAtRest =
        tick >= MOST_TICKS_AT_REST && route.slice(-1 - MOST_TICKS_AT_REST).every((cell) => nameOf(cell) === nameOf(at));
      const ending =
        (nameOf(at) === nameOf(goal) && `It has reached the resource in ${counted(tick, "tick")}`) ||
        (isAtRest && `It has not moved for ${MOST_TICKS_AT_REST} ticks, and the resource is on ${nameOf(goal)}`) ||
        (tick === MOST_TICKS && `It has not arrived. Only the first ${MOST_TICKS} ticks are shown`);
      yield { ...step, state: stateOf(cells, at, route[0] as Point, tick), caption: ending || `Tick ${tick}` };
      if (ending) return;
      printed = outputOf(await python.ask(UPDATE));
    }
  },
};
