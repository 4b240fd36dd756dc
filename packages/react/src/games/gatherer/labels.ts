import {
  type Direction,
  type GathererEnding,
  type GathererEvent,
  type GathererState,
  gatherer,
  type Point,
} from "gridplay/engines/gatherer";
import { type BoardLabels, commonLabels } from "../../board/labels.ts";
import { type GridMapLabels, gridMapLabels } from "../../map/labels.ts";

/** Every visible and spoken string of an `OccupancyGrid`. */
export interface GathererLabels extends BoardLabels<GathererState, GathererEvent>, GridMapLabels {
  /** How to steer, shown until the first tick. */
  readonly tip: string;
  /** The heading while the run goes on. */
  readonly tick: (tick: number, lastTick: number | null) => string;
  /** The heading at the end of a run. */
  readonly ended: (ending: GathererEnding, tick: number) => string;
  /** The score. */
  readonly collected: (collected: number, left: number) => string;
  /** Announces where a gatherer is after a tick. `number` counts from 1. */
  readonly position: (number: number, at: Point, tick: number) => string;
  /** The name of the buttons that steer. */
  readonly pad: string;
  /** A button that steers the gatherer. */
  readonly move: (move: Direction | "W") => string;
  /** The button that ends a run in which nothing more can be done. */
  readonly giveUp: string;
}

const ENDINGS = { collected: "All gathered", unreachable: "Out of reach", stuck: "Gave up", time: "Time is up" };
const STEERING = { U: "Up", D: "Down", L: "Left", R: "Right", W: "Wait" };

export const gathererLabels: GathererLabels = {
  ...commonLabels,
  ...gridMapLabels,
  event(event, state) {
    // The console says "Stuck", which is a bot's word for it.
    if (event.type !== "ended" || event.ending !== "stuck") return gatherer.describe(event);
    return `${this.ended(event.ending, event.tick)}. ${this.collected(event.collected, state.resources.length)}.`;
  },
  tip: "Choose a cell to step towards it, or steer with W, A, S and D.",
  tick: (tick, lastTick) => `Tick ${tick}${lastTick === null ? "" : ` of ${lastTick}`}`,
  ended: (ending, tick) => `${ENDINGS[ending]} at tick ${tick}`,
  collected: (collected, left) => `${collected} collected, ${left} left`,
  position: (number, { x, y }, tick) => `Tick ${tick}: gatherer ${number} is at (${x}, ${y}).`,
  pad: "Steer the gatherer",
  move: (move) => STEERING[move],
  giveUp: "Give up",
};
