import { ensure, quote } from "../../../core/contract/checks.ts";
import type { Point } from "../rules/point.ts";
import { indexOn, pointOn } from "../rules/regions.ts";
import type { SearchGround } from "./ground.ts";
import { Heap } from "./heap.ts";
import { createNearest } from "./nearest.ts";

/** The four textbook searches. They differ in which cell of the frontier they take next. */
export type SearchAlgorithm = "breadth-first" | "dijkstra" | "greedy" | "a-star";

/** What a search knows of a cell that it has reached. */
export interface SearchCell extends Point {
  /** The cost of the best way to it so far. Breadth-first search counts steps. */
  readonly g: number;
  /** The distance to the goal on open ground. It is 0 in breadth-first search and Dijkstra's, which do not look. */
  readonly h: number;
  /** The cell before it on the best way so far. The start has none. */
  readonly from: Point | null;
}

interface Move {
  readonly offset: number;
  /** The two cells whose corner it would cut. For a straight move they are its own ends. */
  readonly across: number;
  readonly down: number;
  readonly length: number;
}

/** Sums of square roots that differ by less than this are equal. It is also the weight of what settles a tie. */
const TINY = 1e-9;
/** Of two ways with equally many steps, breadth-first search keeps that with fewer diagonals. They never add up to a step. */
const DIAGONAL_STEP = 1 + 2 ** -24;

/** The least goes first. `serial` counts the cells that joined the frontier before this one. */
const PRIORITIES: Readonly<Record<SearchAlgorithm, (g: number, h: number, serial: number) => number>> = {
  "breadth-first": (_g, _h, serial) => serial,
  dijkstra: (g, _h, serial) => g + (serial * TINY) / 100,
  greedy: (_g, h, serial) => h + (serial * TINY) / 100,
  "a-star": (g, h) => g + h + h * TINY,
};

export function ensureAlgorithm(algorithm: SearchAlgorithm): void {
  const names = Object.keys(PRIORITIES);
  ensure(
    names.includes(algorithm),
    "bad-options",
    `Unknown algorithm ${quote(algorithm)}. They are ${names.join(", ")}.`,
  );
}

function movesOn({ stride }: SearchGround, diagonal: boolean): Move[] {
  const move = (x: number, y: number): Move => ({
    offset: y * stride + x,
    across: x,
    down: y * stride,
    length: x && y ? Math.SQRT2 : 1,
  });
  const straight = [move(1, 0), move(0, 1), move(-1, 0), move(0, -1)];
  return diagonal ? [...straight, move(1, 1), move(-1, 1), move(-1, -1), move(1, -1)] : straight;
}

/** Only the bots have several goals, and they take no diagonal. */
function distanceTo(goals: readonly Point[], { stride }: SearchGround, diagonal: boolean): (cell: number) => number {
  const { places, find } = createNearest(goals);
  const saving = diagonal ? 2 - Math.SQRT2 : 0;
  return (cell) => {
    const x = (cell % stride) - 1;
    const y = Math.floor(cell / stride) - 1;
    const goal = places[places.length > 1 ? find(x, y) : 0] as Point;
    const across = Math.abs(goal.x - x);
    const down = Math.abs(goal.y - y);
    return across + down - saving * Math.min(across, down);
  };
}

/** A search to the nearest goal, run to its end and kept so that any step can be shown. Cells are indexes on the ground. */
export class Search {
  readonly ground: SearchGround;
  readonly algorithm: SearchAlgorithm;
  /** The cells that it expanded, one at each step. */
  readonly order: number[] = [];
  /** The cells in the order in which they joined the frontier, and how many had joined after each number of steps. */
  readonly joined: number[] = [];
  readonly joinedAfter: number[] = [];
  /** Empty if there is none. */
  readonly path: Point[] = [];
  readonly cost: number = Infinity;

  readonly #moves: readonly Move[];
  readonly #countsSteps: boolean;
  readonly #estimate: ((cell: number) => number) | undefined;
  readonly #g: Float64Array;
  /** 0 for a cell that was never reached. The start is its own parent. */
  readonly #parents: Int32Array;
  /** The step, from 1, that expanded each cell, or 0. */
  readonly #steps: Int32Array;

  constructor(
    ground: SearchGround,
    from: Point,
    goals: readonly Point[],
    algorithm: SearchAlgorithm,
    diagonal: boolean,
  ) {
    ensureAlgorithm(algorithm);
    const { length } = ground.costs;
    this.ground = ground;
    this.algorithm = algorithm;
    this.#moves = movesOn(ground, diagonal);
    this.#countsSteps = algorithm === "breadth-first";
    this.#estimate = algorithm === "greedy" || algorithm === "a-star" ? distanceTo(goals, ground, diagonal) : undefined;
    this.#g = new Float64Array(length);
    this.#parents = new Int32Array(length);
    this.#steps = new Int32Array(length);
    const goal = this.#grow(indexOn(ground, from), new Set(goals.map((each) => indexOn(ground, each))));
    if (goal === undefined) return;
    this.path = this.pathTo(goal);
    this.cost = this.path.reduce((sum, cell, index, path) => {
      const last = path[index - 1];
      const length = last && last.x !== cell.x && last.y !== cell.y ? Math.SQRT2 : 1;
      return last ? sum + length * (ground.costs[indexOn(ground, cell)] as number) : 0;
    }, 0);
  }

  /** What a move out of a cell adds to g, or 0 if it cannot be made. */
  #weigh(cell: number, { offset, across, down, length }: Move): number {
    const { costs } = this.ground;
    const cost = costs[cell + offset] as number;
    if (cost === 0 || (length > 1 && (costs[cell + across] === 0 || costs[cell + down] === 0))) return 0;
    if (this.#countsSteps) return length > 1 ? DIAGONAL_STEP : 1;
    return cost * length;
  }

  /** Returns the goal that it came to. */
  #grow(start: number, goals: ReadonlySet<number>): number | undefined {
    const { order, joined, joinedAfter } = this;
    const [g, parents, steps] = [this.#g, this.#parents, this.#steps];
    const priorityOf = PRIORITIES[this.algorithm];
    const frontier = new Heap();
    const reach = (cell: number, parent: number, cost: number): void => {
      if (parents[cell] === 0) joined.push(cell);
      parents[cell] = parent;
      g[cell] = cost;
      frontier.push(cell, priorityOf(cost, this.#estimate?.(cell) ?? 0, joined.length));
    };
    if (this.ground.costs[start]) reach(start, start, 0);
    let found: number | undefined;
    for (let cell = frontier.pop(); cell >= 0 && found === undefined; cell = frontier.pop()) {
      // A cell that was given a better way is in the heap twice.
      if (steps[cell] !== 0) continue;
      joinedAfter.push(joined.length);
      steps[cell] = order.push(cell);
      if (goals.has(cell)) found = cell;
      else {
        for (const move of this.#moves) {
          const next = cell + move.offset;
          const added = steps[next] === 0 ? this.#weigh(cell, move) : 0;
          const cost = (g[cell] as number) + added;
          if (added > 0 && (parents[next] === 0 || cost < (g[next] as number) - TINY)) reach(next, cell, cost);
        }
      }
    }
    joinedAfter.push(joined.length);
    return found;
  }

  isExpanded(cell: number, step: number): boolean {
    const at = this.#steps[cell] as number;
    return at > 0 && at <= step;
  }

  /** The way from the start to a cell that was reached. */
  pathTo(cell: number): Point[] {
    const path = [pointOn(this.ground, cell)];
    for (let at = cell; this.#parents[at] !== at; ) {
      at = this.#parents[at] as number;
      path.push(pointOn(this.ground, at));
    }
    return path.reverse();
  }

  /** The best way into a cell from the neighbours that were expanded by then. */
  #wayAt(cell: number, step: number): { parent: number; g: number } | undefined {
    const last = this.#parents[cell] as number;
    if (last === 0) return undefined;
    if (last === cell || this.isExpanded(last, step)) return { parent: last, g: this.#g[cell] as number };
    let best: { parent: number; g: number } | undefined;
    for (const move of this.#moves) {
      const parent = cell - move.offset;
      const added = this.isExpanded(parent, step) ? this.#weigh(parent, move) : 0;
      const g = (this.#g[parent] as number) + added;
      if (added > 0 && (!best || g < best.g)) best = { parent, g };
    }
    return best;
  }

  /** What it knew of a cell after so many steps, or nothing if it had not reached it. */
  cellAt(cell: number, step: number): SearchCell | undefined {
    const way = this.#wayAt(cell, step);
    if (!way) return undefined;
    const { x, y } = pointOn(this.ground, cell);
    const from = way.parent === cell ? null : pointOn(this.ground, way.parent);
    return { x, y, g: this.#countsSteps ? Math.floor(way.g) : way.g, h: this.#estimate?.(cell) ?? 0, from };
  }
}
