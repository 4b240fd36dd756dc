import type { Point } from "../rules/point.ts";

/** Finds, among fixed places, the one that is the fewest steps away on open ground. */
export interface Nearest {
  /** The places, by column and then by row. `find` answers with an index into them. */
  readonly places: readonly Point[];
  /** The nearest place that is not flagged in `skip`, or -1. */
  find(x: number, y: number, skip?: Uint8Array): number;
}

export function createNearest(unsorted: readonly Point[]): Nearest {
  const places = [...unsorted].sort((a, b) => a.x - b.x || a.y - b.y);
  const xs = Int32Array.from(places, ({ x }) => x);
  const ys = Int32Array.from(places, ({ y }) => y);
  return {
    places,
    find(x, y, skip) {
      let split = 0;
      for (let end = xs.length; split < end; ) {
        const middle = (split + end) >> 1;
        if ((xs[middle] as number) < x) split = middle + 1;
        else end = middle;
      }
      let best = -1;
      let least = 1 << 30;
      // Outwards both ways from this column, until the columns alone are further than the best so far.
      for (let side = 1; side >= -1; side -= 2) {
        for (let at = side > 0 ? split : split - 1; at >= 0 && at < xs.length; at += side) {
          const across = Math.abs((xs[at] as number) - x);
          if (across >= least) break;
          const distance = across + Math.abs((ys[at] as number) - y);
          if (distance >= least || skip?.[at]) continue;
          least = distance;
          best = at;
        }
      }
      return best;
    },
  };
}
