import { distance } from "../rules/cells.ts";
import type { BotCleanCell } from "../types.ts";

/** The most dirty cells for which a route is sure to be the shortest. */
export const EXACT_LIMIT = 15;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The order of `cells` with the shortest walk from `from`, by Held and Karp's programme over subsets. */
export function exactOrder(from: BotCleanCell, cells: readonly BotCleanCell[]): BotCleanCell[] {
  const count = cells.length;
  const gaps = new Uint8Array((count + 1) * count);
  [...cells, from].forEach((a, row) => {
    gaps.set(
      cells.map((b) => distance(a, b)),
      row * count,
    );
  });
  // walks[set * count + first]: the shortest walk through all of `set` that starts on its member `first`.
  const walks = new Uint16Array(count << count);

  /** The shortest walk from `at` through all of `set`, times 16, plus the member that it goes to first. */
  function bestStart(at: number, set: number): number {
    let best = set ? 1 << 30 : 0;
    for (let rest = set; rest; rest &= rest - 1) {
      const next = lowestBit(rest);
      const packed = (((gaps[at * count + next] as number) + (walks[set * count + next] as number)) << 4) | next;
      if (packed < best) best = packed;
    }
    return best;
  }

  const all = (1 << count) - 1;
  for (let set = 1; set <= all; set++) {
    for (let rest = set; rest; rest &= rest - 1) {
      const first = lowestBit(rest);
      walks[set * count + first] = bestStart(first, set ^ (1 << first)) >> 4;
    }
  }
  const order: BotCleanCell[] = [];
  for (let set = all, at = count; set; set ^= 1 << at) {
    at = bestStart(at, set) & 15;
    order.push(cells[at] as BotCleanCell);
  }
  return order;
}
