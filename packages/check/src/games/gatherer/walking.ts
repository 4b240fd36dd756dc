import { EMPTY, GATHERER, GENERATOR, RESOURCE } from "gridplay/engines/gatherer";
import { counted } from "#engines";
import { type Desk, inPart, type RuleText, type RuleWithTrials } from "../../rules/exercise.ts";
import { repr } from "../../rules/literals.ts";
import { replay, setOut, starts, type Walk, walksOf, walksToEdge } from "./walks.ts";
import { type Cell, cellIn, isOnGrid, SIZE, stepsBetween } from "./world.ts";

const needs = ["updateEntities", "createEntities"];
const WHERE = cellIn("gatherer");

const lastTick = ({ arrival, route }: Walk): number => arrival ?? route.length - 1;
const hasMoved = ({ route }: Walk): boolean => route.some((cell) => stepsBetween(cell, route[0] as Cell) > 0);

/** Shows a walk up to a tick, and fails there. */
async function failAt(desk: Desk, walk: Walk, tick: number, message: string, cause?: string): Promise<never> {
  const trial = replay(desk, walk, tick);
  await trial.ask(WHERE);
  return trial.fail(message, cause);
}

function causeOfStall(walk: Walk): string | undefined {
  if (!hasMoved(walk)) return "It never moves. Is the new position stored in the gatherer?";
  const [first, , resource] = walk.start;
  const left = stepsBetween(walk.route.at(-1) as Cell, resource);
  if (left === 1) return "It stops one cell short. The resource's own cell is a valid position.";
  return left > stepsBetween(first, resource)
    ? "It walks away from the resource. Look at each + and - in determineNewGathererPosition."
    : undefined;
}

/** Fails where a walk has stalled, or with the error that ended it. */
function failShort(desk: Desk, walk: Walk): Promise<never> {
  const { route, start, raised } = walk;
  const visited = new Set<string>();
  const lastNew = route.map((cell) => !visited.has(`${cell}`) && !!visited.add(`${cell}`)).lastIndexOf(true);
  const tick = raised ? route.length : Math.min(lastNew + 1, route.length - 1);
  const more = route.length - 1 - tick;
  const stalled = more > 0 ? ` In ${counted(more, "more tick")} it gets to no new cell.` : "";
  const message = `After tick ${tick} the gatherer is on ${repr(route[tick] ?? (route.at(-1) as Cell))}, and has not reached the resource on ${repr(start[2])}.${stalled}`;
  return failAt(desk, walk, tick, message, causeOfStall(walk));
}

/** The walks to look at. A gatherer that never moves breaks no rule about them, and earns none. */
async function walksMade(desk: Desk): Promise<Walk[]> {
  const walks = await walksOf(desk);
  return walks.some(hasMoved) ? walks : failShort(desk, walks[0] as Walk);
}

/** A rule about each walk. */
function walkRule(
  id: string,
  title: string,
  points: number,
  examine: (desk: Desk, walk: Walk) => Promise<unknown> | undefined,
): RuleText {
  return {
    id,
    title,
    points,
    needs,
    async examine(desk) {
      for (const walk of await walksMade(desk)) await examine(desk, walk);
    },
  };
}

function ensureOnGrid(desk: Desk, walk: Walk): Promise<never> | undefined {
  const tick = walk.route.findIndex((cell) => !isOnGrid(cell));
  if (tick < 0) return undefined;
  const message = `Tick ${tick} takes the gatherer to ${repr(walk.route[tick] as Cell)}, which is off the grid.`;
  return failAt(desk, walk, tick, message, "The step seems to be made before isValidPosition has allowed it.");
}

/** Looks at the grid after a walk. `allowed` gives the values that a cell may hold, the usual one first. */
async function ensureCells(
  desk: Desk,
  walk: Walk,
  cells: readonly Cell[],
  allowed: (cell: Cell) => readonly number[],
): Promise<void> {
  const values = new Map(walk.cells.map(([x, y, value]) => [`${x},${y}`, value]));
  const wrong = cells.find((cell) => isOnGrid(cell) && !allowed(cell).includes(values.get(`${cell}`) ?? EMPTY));
  if (!wrong || walk.raised) return;
  await replay(desk, walk, lastTick(walk), wrong).returns(
    `occ_grid.get_cell(grid, Point${repr(wrong)})`,
    allowed(wrong)[0] as number,
  );
}

export const WALKING_RULES: readonly RuleWithTrials[] = [
  ...inPart("determineNewGathererPosition", [
    {
      id: "next-position",
      title: "determineNewGathererPosition returns the cell one step on, or moves the gatherer there.",
      points: 7,
      needs: ["determineNewGathererPosition", "createEntities"],
      async examine(desk) {
        for await (const { seed, start } of starts(desk)) {
          const trial = setOut(desk.trial(), seed, start).do(
            "answer = determineNewGathererPosition(gatherer, resource)",
          );
          const next = await trial.peek<Cell>(
            `(answer.x, answer.y) if hasattr(answer, 'x') else answer if isinstance(answer, (tuple, list)) else ${WHERE}`,
          );
          if (stepsBetween(next, start[0]) === 1) continue;
          trial.fail(
            `From ${repr(start[0])}, with the resource on ${repr(start[2])}, the new position is ${repr(next)}. It should be a cell next door.`,
          );
        }
      },
    },
  ]),
  ...inPart("updateEntities", [
    walkRule("one-cell", "A tick moves the gatherer one cell at most.", 5, (desk, walk) => {
      const { route } = walk;
      const tick = route.findIndex((cell, index) => index > 0 && stepsBetween(cell, route[index - 1] as Cell) > 1);
      if (tick < 0) return undefined;
      return failAt(
        desk,
        walk,
        tick,
        `Tick ${tick} takes the gatherer from ${repr(route[tick - 1] as Cell)} to ${repr(route[tick] as Cell)}.`,
      );
    }),
    walkRule(
      "approaches",
      "By any route, the gatherer gets to the resource, whichever way that lies.",
      7,
      (desk, walk) =>
        walk.route.some((cell) => stepsBetween(cell, walk.start[2]) <= 1) ? undefined : failShort(desk, walk),
    ),
    walkRule("arrives", "The gatherer's walk ends on the resource's own cell.", 4, (desk, walk) =>
      walk.arrival === null ? failShort(desk, walk) : undefined,
    ),
    walkRule("rests", "Once it is on the resource, the gatherer does not walk away from it.", 2, (desk, walk) => {
      const { arrival, route, start, raised, resourceStayed } = walk;
      const tick = route.findIndex(
        (cell, index) => index > (arrival ?? route.length) && stepsBetween(cell, start[2]) > 0,
      );
      if (arrival === null || !resourceStayed || (tick < 0 && !raised)) return undefined;
      return failAt(
        desk,
        walk,
        tick < 0 ? route.length : tick,
        `The gatherer arrives with tick ${arrival}, and leaves again with tick ${tick}.`,
      );
    }),
    {
      id: "stays-on-grid",
      title: "The gatherer never leaves the grid, not even for a resource beyond its edge.",
      points: 5,
      needs,
      async examine(desk) {
        for (const walk of await walksMade(desk)) await ensureOnGrid(desk, walk);
        for (const walk of await walksToEdge(desk)) {
          await ensureOnGrid(desk, walk);
          // A solution that marks the resource in each tick raises at once, and the handout does not forbid that.
          const isAtEdge = hasMoved(walk) && walk.route.at(-1)?.some((part) => part === 0 || part === SIZE[0] - 1);
          if (walk.raised && isAtEdge) await replay(desk, walk, walk.route.length).ask(WHERE);
        }
      },
    },
    walkRule("trail", "Each cell that the gatherer has been on holds 1: its trail.", 5, (desk, walk) => {
      const [, generator, resource] = walk.start;
      // The handout does not say which of two things on one cell shows.
      const allowed = (cell: Cell): number[] => [
        GATHERER,
        ...(`${cell}` === `${generator}` ? [GENERATOR] : []),
        ...(`${cell}` === `${resource}` ? [RESOURCE] : []),
      ];
      return ensureCells(desk, walk, walk.route.slice(0, lastTick(walk) + 1), allowed);
    }),
    walkRule("only-trail", "A tick changes no cell but those that the gatherer is on.", 3, (desk, walk) => {
      const [, generator, resource] = walk.start;
      const visited = new Set(walk.route.slice(0, lastTick(walk) + 1).map(String));
      const others = [generator, resource, ...walk.cells.map(([x, y]): Cell => [x, y])].filter(
        (cell) => !visited.has(`${cell}`),
      );
      const allowed = (cell: Cell): number[] => {
        if (`${cell}` === `${generator}`) return [GENERATOR];
        return `${cell}` === `${resource}` ? [RESOURCE] : walk.resourceStayed ? [EMPTY] : [EMPTY, RESOURCE];
      };
      return ensureCells(desk, walk, others, allowed);
    }),
  ]),
];
