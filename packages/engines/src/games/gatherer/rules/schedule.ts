import type { GathererState, PlacedGenerator } from "../types.ts";
import { keyOf, type Point } from "./point.ts";
import { REACH } from "./rules.ts";

/**
 * Which generators a tick must look at, so that it does not look at all. It is no part of the state: it is handed
 * from each state to the next, and worked out afresh for a state that has none, as after a seek.
 */
export interface Schedule {
  /** The state that it is true of. Undefined while a step changes it. */
  state: GathererState | undefined;
  /** The indexes of the generators whose time comes at each tick. */
  readonly byTick: Map<number, number[]>;
  /** Those whose time has come but that have no room, by the cells around them. */
  readonly byBlock: Map<number, Map<number, Point>>;
}

const schedules = /* @__PURE__ */ new WeakMap<readonly PlacedGenerator[], Schedule>();

/** A block is as wide as a generator's surroundings, which therefore lie in four at most. */
const BLOCK = 2 * REACH + 1;

function blockOf(x: number, y: number): number {
  return keyOf({ x: Math.floor(Math.max(0, x) / BLOCK), y: Math.floor(Math.max(0, y) / BLOCK) });
}

function blocksAround({ x, y }: Point): number[] {
  return [x - REACH, x + REACH].flatMap((column) => [blockOf(column, y - REACH), blockOf(column, y + REACH)]);
}

export function waitForTick({ byTick }: Schedule, tick: number, index: number): void {
  const waiting = byTick.get(tick);
  if (waiting) waiting.push(index);
  else byTick.set(tick, [index]);
}

export function waitForRoom({ byBlock }: Schedule, generator: Point, index: number): void {
  for (const block of blocksAround(generator))
    byBlock.set(block, (byBlock.get(block) ?? new Map()).set(index, generator));
}

/** The schedule of a state, for one step to change and pass on. The generators that are due are not in it. */
export function takeSchedule(state: GathererState): Schedule {
  const known = schedules.get(state.generators);
  if (known?.state === state) {
    known.state = undefined;
    return known;
  }
  const schedule: Schedule = { state: undefined, byTick: new Map(), byBlock: new Map() };
  const due = new Set(state.due);
  state.generators.forEach(({ rate, madeAt }, index) => {
    if (rate > 0 && !due.has(index)) waitForTick(schedule, Math.max(madeAt + rate, state.tick + 1), index);
  });
  return schedule;
}

export function passSchedule(schedule: Schedule, state: GathererState): GathererState {
  schedule.state = state;
  schedules.set(state.generators, schedule);
  return state;
}

/** Takes out the generators whose time comes at this tick, and those that wait near a cell that was left. In order. */
export function wake({ byTick, byBlock }: Schedule, tick: number, left: readonly Point[]): number[] {
  const woken = byTick.get(tick) ?? [];
  byTick.delete(tick);
  for (const { x, y } of byBlock.size > 0 ? left : []) {
    for (const [index, generator] of byBlock.get(blockOf(x, y)) ?? []) {
      if (Math.abs(generator.x - x) > REACH || Math.abs(generator.y - y) > REACH) continue;
      woken.push(index);
      for (const block of blocksAround(generator)) byBlock.get(block)?.delete(index);
    }
  }
  return [...new Set(woken)].sort((one, other) => one - other);
}
