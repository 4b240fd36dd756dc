import type { Point } from "../rules/point.ts";
import { type Floor, indexOn, pointOn } from "../rules/regions.ts";

/** One breadth-first search from all the goals at once. It spreads only as far as it is asked about. */
interface Wave {
  goals?: readonly Point[];
  /** For each cell that it has reached, 1 more than the steps to the nearest goal. */
  readonly steps: Int32Array;
  readonly queue: Int32Array;
  head: number;
  tail: number;
}

const BLOCKED = -1;

const waves = /* @__PURE__ */ new WeakMap<Floor, Wave>();

function createWave({ regions }: Floor): Wave {
  const [steps, queue] = [new Int32Array(regions.length), new Int32Array(regions.length)];
  for (let at = regions.indexOf(0); at >= 0; at = regions.indexOf(0, at + 1)) steps[at] = BLOCKED;
  return { steps, queue, head: 0, tail: 0 };
}

function waveFrom(floor: Floor, goals: readonly Point[]): Wave {
  const wave = waves.get(floor) ?? createWave(floor);
  if (wave.goals === goals) return wave;
  const { steps, queue, tail } = wave;
  for (let slot = 0; slot < tail; slot++) steps[queue[slot] as number] = 0;
  waves.set(floor, Object.assign(wave, { goals, head: 0, tail: goals.length }));
  // In reading order, so that each ring of the wave goes through memory in order too.
  queue.set(Int32Array.from(goals, (goal) => indexOn(floor, goal)).sort());
  for (const goal of goals) steps[indexOn(floor, goal)] = 1;
  return wave;
}

function spreadTo(wave: Wave, { stride }: Floor, target: number): void {
  const { steps, queue } = wave;
  let { head, tail } = wave;
  while (steps[target] === 0 && head < tail) {
    const cell = queue[head++] as number;
    const further = (steps[cell] as number) + 1;
    for (let side = 0; side < 4; side++) {
      const next = cell + (side & 2 ? stride : 1) * (side & 1 ? 1 : -1);
      if (steps[next] !== 0) continue;
      steps[next] = further;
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
