import type { Point } from "../rules/point.ts";
import { type Floor, indexOn, pointOn } from "../rules/regions.ts";

/** What a plain search did. */
export interface Exploration {
  /** A shortest path to the nearest goal, both ends included; empty if there is none. */
  readonly path: readonly Point[];
  /** The cells that it expanded, in order, as indexes on the floor. */
  readonly explored: Int32Array;
}

/** At most the steps from a cell to a goal, and differing by at most 1 between neighbours. */
export type Estimate = (x: number, y: number) => number;

interface Scratch {
  /** For each cell that was reached, 1 more than the steps to it; negated once it is expanded. */
  readonly steps: Int32Array;
  readonly order: Int32Array;
}

const scratches = /* @__PURE__ */ new WeakMap<Floor, Scratch>();

function scratchFor(floor: Floor): Scratch {
  const { length } = floor.regions;
  const scratch = scratches.get(floor) ?? { steps: new Int32Array(length), order: new Int32Array(length) };
  scratches.set(floor, scratch);
  scratch.steps.fill(0);
  return scratch;
}

function traceBack(floor: Floor, steps: Int32Array, goal: number): Point[] {
  const offsets = [-floor.stride, floor.stride, -1, 1];
  const path = [pointOn(floor, goal)];
  // It keeps its direction while it can, which draws as a few straight lines.
  for (let at = goal, offset = -1; steps[at] !== -1; ) {
    const wanted = (steps[at] as number) + 1;
    if (steps[at + offset] !== wanted) offset = offsets.find((each) => steps[at + each] === wanted) as number;
    at += offset;
    path.push(pointOn(floor, at));
  }
  return path.reverse();
}

/**
 * The textbook search over four neighbours: A* with an estimate, breadth-first without. A step raises a cell's
 * priority by 0, 1 or 2, so three stacks used in rotation do the work of a heap.
 */
export function explore(floor: Floor, from: Point, goals: readonly Point[], estimate?: Estimate): Exploration {
  const { stride, regions } = floor;
  const { steps, order } = scratchFor(floor);
  const goalCells = new Set(goals.map((goal) => indexOn(floor, goal)));
  const offsets = [-stride, stride, -1, 1];
  const stacks: number[][] = [[], [], []];
  const reach = (cell: number, walked: number): number => {
    const priority = walked + (estimate?.((cell % stride) - 1, Math.floor(cell / stride) - 1) ?? 0);
    steps[cell] = walked;
    stacks[priority % 3]?.push(cell);
    return priority;
  };
  let count = 0;
  for (let priority = reach(indexOn(floor, from), 1); stacks.some((stack) => stack.length > 0); priority++) {
    const stack = stacks[priority % 3] as number[];
    while (stack.length > 0) {
      const cell = stack.pop() as number;
      const walked = steps[cell] as number;
      if (walked < 0) continue;
      steps[cell] = -walked;
      order[count++] = cell;
      if (goalCells.has(cell)) return { path: traceBack(floor, steps, cell), explored: order.slice(0, count) };
      for (const offset of offsets) {
        const known = steps[cell + offset] as number;
        if (regions[cell + offset] !== 0 && (known === 0 || known > walked + 1)) reach(cell + offset, walked + 1);
      }
    }
  }
  return { path: [], explored: order.slice(0, count) };
}
