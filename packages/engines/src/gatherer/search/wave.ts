import type { Point } from "../point.ts";
import { type Floor, indexOn, pointOn } from "../regions.ts";

/** One breadth-first search from all the goals at once. It spreads only as far as it is asked about. */
interface Wave {
  goals?: readonly Point[];
  /** For each cell that it has reached, 1 more than the steps to the nearest goal. */
  readonly steps: Int32Array;
  readonly queue: Int32Array;
  head: number;
  tail: number;
}

const waves = /* @__PURE__ */ new WeakMap<Floor, Wave>();

function waveFrom(floor: Floor, goals: readonly Point[]): Wave {
  const { length } = floor.regions;
  const wave = waves.get(floor) ?? { steps: new Int32Array(length), queue: new Int32Array(length), head: 0, tail: 0 };
  if (wave.goals === goals) return wave;
  waves.set(floor, Object.assign(wave, { goals, head: 0, tail: goals.length }));
  wave.steps.fill(0);
  for (const [slot, goal] of goals.entries()) {
    wave.queue[slot] = indexOn(floor, goal);
    wave.steps[indexOn(floor, goal)] = 1;
  }
  return wave;
}

function spreadTo(wave: Wave, { stride, regions }: Floor, target: number): void {
  const { steps, queue } = wave;
  let { head, tail } = wave;
  while (steps[target] === 0 && head < tail) {
    const cell = queue[head++] as number;
    for (let side = 0; side < 4; side++) {
      const next = cell + (side & 2 ? stride : 1) * (side & 1 ? 1 : -1);
      if (steps[next] !== 0 || regions[next] === 0) continue;
      steps[next] = (steps[cell] as number) + 1;
      queue[tail++] = next;
    }
  }
  wave.head = head;
  wave.tail = tail;
}

/** Up to `limit` steps of a shortest path to the nearest goal, from `from` on; empty if there is none. */
export function descend(floor: Floor, from: Point, goals: readonly Point[], limit: number): Point[] {
  const wave = waveFrom(floor, goals);
  const { steps } = wave;
  const offsets = [-1, 1, -floor.stride, floor.stride];
  let at = indexOn(floor, from);
  spreadTo(wave, floor, at);
  if (steps[at] === 0) return [];
  const path = [from];
  for (let left = (steps[at] as number) - 1; left > 0 && path.length <= limit; left--) {
    at += offsets.find((offset) => steps[at + offset] === left) as number;
    path.push(pointOn(floor, at));
  }
  return path;
}
