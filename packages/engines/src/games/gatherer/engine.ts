import type { Engine, Having, Seat } from "../../core/contract/engine.ts";
import { refuse } from "../../core/contract/errors.ts";
import type { Random } from "../../core/random/random.ts";
import { resolve } from "./options.ts";
import { checkState } from "./rules/check-state.ts";
import { makeResources, rollResources } from "./rules/generators.ts";
import { legalTicks, playTick, totalCollected } from "./rules/tick.ts";
import { describe, render } from "./text/console.ts";
import type { GathererAction, GathererEvent, GathererOptions, GathererState } from "./types.ts";

type GathererEngine = Engine<GathererOptions, GathererState, GathererAction, GathererEvent>;

function start(options?: Partial<GathererOptions>, random?: Random): GathererState {
  const { width, height, obstacles, gatherers, generators, resources, rate, ticks, trail } = resolve(options, random);
  return {
    width,
    height,
    obstacles,
    gatherers: gatherers.map(({ x, y }) => ({ x, y, collected: 0 })),
    origins: gatherers,
    generators: generators.map((made) => ({ x: made.x, y: made.y, rate: made.rate ?? rate, madeAt: 0 })),
    resources,
    trail: trail ? 0 : null,
    tick: 0,
    lastTick: ticks,
    due: [],
    ending: null,
  };
}

/** A picture of a grid may have no gatherer, and then nobody acts. */
function toAct(state: GathererState): Seat | "chance" | null {
  if (state.ending !== null || state.gatherers.length === 0) return null;
  return state.due.length > 0 ? "chance" : 1;
}

/**
 * The gatherer's world. One seat moves every gatherer; it wins by collecting everything, and scores what it collects.
 * One illegal step refuses the whole tick, as `blocked` or `off-board`. Its other refusals are `bad-action`,
 * `chance-to-act`, `not-free` and `game-over`. With several gatherers, `actions` lists only the ticks in which they all
 * try the same letter.
 */
export const gatherer: Having<GathererEngine, "seatCount" | "roll" | "score" | "checkState"> = {
  id: "gatherer",
  resolve,
  start,
  seatCount: () => 1,
  toAct,
  actions: (state) => (toAct(state) === 1 ? legalTicks(state) : []),
  roll: rollResources,
  apply(state, action) {
    const seat = toAct(state);
    if (seat === null) return refuse("game-over", "The run is over.");
    return seat === "chance" ? makeResources(state, action) : playTick(state, action);
  },
  outcome: (state) => (toAct(state) === null ? { winner: state.ending === "collected" ? 1 : null } : null),
  isEnd: (event) => event.type === "ended",
  score: totalCollected,
  view: (state) => state,
  describe,
  render,
  checkState,
};
