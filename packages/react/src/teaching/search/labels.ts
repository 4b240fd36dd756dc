import type { SearchAlgorithm } from "#engines";
import { type GridMapLabels, gridMapLabels } from "../../map/labels.ts";
import { type StepLabels, stepLabels } from "../../parts/stepper/labels.ts";

/** Every visible and spoken string of a `SearchMap`. */
export interface SearchMapLabels extends GridMapLabels, StepLabels {
  /** The heading of a search. */
  readonly algorithm: (algorithm: SearchAlgorithm) => string;
  /** How many cells a search has visited so far, and how many are on its frontier. */
  readonly counts: (visited: number, frontier: number) => string;
  /** What a search has found. There is no cost where all the paths cost their steps. */
  readonly found: (steps: number, cost: number | undefined) => string;
  /** Shown in place of `found` if the goal cannot be reached. */
  readonly noPath: string;
  /** Shown in place of `found` before the search's last step. */
  readonly searching: string;
  /** Words a cell's g, h or f. */
  readonly amount: (value: number) => string;
  /** Stands in place of g in breadth-first search, which counts steps whatever they cost. */
  readonly steps: string;
  /** Says what the arrows are, and the numbers that these searches use. */
  readonly explanation: (algorithms: readonly SearchAlgorithm[]) => string;
  /** A kind of ground in the legend, by what a step into it costs. A map with two to four costs and no unknown cells lists them. */
  readonly ground: (cost: number) => string;
  /** Where a search begins, in the legend and in cells' names. */
  readonly start: string;
  /** Where a search wants to get to. */
  readonly goal: string;
  /** A cell that blocks. */
  readonly wall: string;
  /** A cell that has been reached, and waits to be visited. */
  readonly frontier: string;
  /** A cell whose neighbours have been looked at. */
  readonly visited: string;
  /** The way that was found. */
  readonly path: string;
  /** Says what can be dragged. */
  readonly tip: (canPaint: boolean) => string;
  /** Shown in place of `tip` once the start or the goal has been picked up with a click or with Enter. */
  readonly carrying: (name: string) => string;
  /** Says why the start or the goal has not gone to a cell that blocks. */
  readonly blocked: (name: string) => string;
  /** The button that takes back the user's changes to the map. */
  readonly reset: string;
  /** The slider's name. */
  readonly slider: string;
  /** Stands beside the slider. */
  readonly position: (step: number, last: number) => string;
}

const NAMES = { "breadth-first": "Breadth-first", dijkstra: "Dijkstra", greedy: "Greedy", "a-star": "A*" };

// One locale for all, since the server's and the reader's may differ.
const NUMBERS = /* @__PURE__ */ new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const amount = (value: number): string => NUMBERS.format(value);

export const searchMapLabels: SearchMapLabels = {
  ...gridMapLabels,
  ...stepLabels,
  board: "Search",
  help: () =>
    "Arrows move the cursor, with Control by ten. Enter picks up the start or the goal, puts it down, or changes a cell. Plus and minus zoom.",
  algorithm: (algorithm) => NAMES[algorithm],
  counts: (visited, frontier) => `${amount(visited)} visited, ${amount(frontier)} on the frontier`,
  found(steps, cost) {
    const length = `${amount(steps)} ${steps === 1 ? "step" : "steps"}`;
    return cost === undefined ? `Path of ${length}` : `${length}, cost ${amount(cost)}`;
  },
  noPath: "No path",
  searching: "Searching",
  amount,
  steps: "steps",
  explanation(algorithms) {
    const hasGuess = algorithms.includes("greedy") || algorithms.includes("a-star");
    const guess = hasGuess ? ", h is a guess of the rest that ignores walls, and f is their sum" : "";
    const cost = hasGuess || algorithms.includes("dijkstra") ? ` g is the cost of the way from the start${guess}.` : "";
    const steps = algorithms.includes("breadth-first")
      ? " Breadth-first's numbers are steps from the start, not costs."
      : "";
    return `A visited cell points to where it came from.${steps}${cost}`;
  },
  ground: (cost) => `Costs ${amount(cost)}`,
  start: "Start",
  goal: "Goal",
  wall: "Wall",
  frontier: "Frontier",
  visited: "Visited",
  path: "Path",
  tip: (canPaint) =>
    `Drag the start or the goal. Drag elsewhere to ${canPaint ? "build or clear walls" : "search between two points"}.`,
  carrying: (name) => `${name} picked up. Choose a cell for it.`,
  blocked: (name) => `${name} cannot go on a wall or an unknown cell. Choose a free one.`,
  reset: "Reset",
  slider: "Step of the search",
  position: (step, last) => `Step ${amount(step)} of ${amount(last)}`,
};
