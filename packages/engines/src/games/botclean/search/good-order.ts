import { createRandom } from "../../../core/random/random.ts";
import { distance } from "../rules/cells.ts";
import type { BotCleanCell } from "../types.ts";

const NEIGHBOURS = 8;
const KICKS = 400;
const LONGEST_KICK = 12;

/** For each stop, the stops nearest to it. */
function neighboursOf(stops: readonly BotCleanCell[]): number[][] {
  return stops.map((stop) => {
    const nearest: { index: number; gap: number }[] = [];
    stops.forEach((other, index) => {
      const gap = distance(stop, other);
      if (other === stop || gap >= (nearest[NEIGHBOURS - 1]?.gap ?? Infinity)) return;
      const farther = nearest.findIndex((entry) => entry.gap > gap);
      nearest.splice(farther < 0 ? nearest.length : farther, 0, { index, gap });
      nearest.length = Math.min(nearest.length, NEIGHBOURS);
    });
    return nearest.map((entry) => entry.index);
  });
}

/** A walk through all stops that starts at stop 0 and may end anywhere. It begins as nearest-first. */
class Walk {
  /** The stop at each place of the walk. */
  readonly stopAt: Int16Array;
  /** Its length, less the length that it began with. */
  change = 0;
  readonly #placeOf: Int16Array;
  readonly #stops: readonly BotCleanCell[];
  readonly #neighbours: readonly number[][];
  /** Stops beside a link that changed: only these can have a new shortcut. */
  readonly #unsettled = new Set<number>();
  #reversals: [number, number][] = [];

  constructor(stops: readonly BotCleanCell[]) {
    this.#stops = stops;
    this.#neighbours = neighboursOf(stops);
    this.stopAt = new Int16Array(stops.length);
    this.#placeOf = new Int16Array(stops.length);
    const left = new Set([...stops.keys()].slice(1));
    for (let place = 1, at = stops[0] as BotCleanCell; place < stops.length; place++) {
      let [nearest, least] = [0, Infinity];
      for (const stop of left) {
        const gap = distance(at, stops[stop] as BotCleanCell);
        if (gap < least) [nearest, least] = [stop, gap];
      }
      left.delete(nearest);
      this.stopAt[place] = nearest;
      this.#placeOf[nearest] = place;
      this.#unsettled.add(nearest);
      at = stops[nearest] as BotCleanCell;
    }
  }

  /** The steps between the stops at two places. Beyond the last place it is 0, since the walk need not return. */
  #gap(a: number, b: number): number {
    if (a === this.stopAt.length || b === this.stopAt.length) return 0;
    const stops = this.#stops;
    return distance(stops[this.stopAt[a] as number] as BotCleanCell, stops[this.stopAt[b] as number] as BotCleanCell);
  }

  #costOfReversing(first: number, last: number): number {
    const added = this.#gap(first - 1, last) + this.#gap(first, last + 1);
    return added - this.#gap(first - 1, first) - this.#gap(last, last + 1);
  }

  #reverse(first: number, last: number): void {
    this.change += this.#costOfReversing(first, last);
    this.stopAt.subarray(first, last + 1).reverse();
    for (let place = first; place <= last; place++) this.#placeOf[this.stopAt[place] as number] = place;
    for (const place of [first - 1, first, last, last + 1]) this.#unsettled.add(this.stopAt[place] ?? 0);
    this.#reversals.push([first, last]);
  }

  /** Reverses a stretch so that the stop gets linked to a neighbour or becomes the end, if that is shorter (2-opt). */
  #shorten(stop: number): void {
    const here = this.#placeOf[stop] as number;
    const reverseIfShorter = (first: number, last: number): boolean => {
      const shorter = first > 0 && first < last && this.#costOfReversing(first, last) < 0;
      if (shorter) this.#reverse(first, last);
      return shorter;
    };
    for (const neighbour of this.#neighbours[stop] as number[]) {
      const there = this.#placeOf[neighbour] as number;
      const low = Math.min(here, there);
      const high = Math.max(here, there);
      if (reverseIfShorter(low + 1, high) || reverseIfShorter(low, high - 1)) return;
    }
    reverseIfShorter(here, this.stopAt.length - 1);
  }

  /** Takes shortcuts until there are none. */
  settle(): void {
    for (const stop of this.#unsettled) {
      this.#unsettled.delete(stop);
      this.#shorten(stop);
    }
  }

  /** Swaps two stretches that meet after `middle`, which no one reversal undoes, and settles. Keeps that unless it is longer. */
  kick(first: number, middle: number, last: number): void {
    const before = this.change;
    this.#reversals = [];
    this.#reverse(first, middle);
    this.#reverse(middle + 1, last);
    this.#reverse(first, last);
    this.settle();
    if (this.change <= before) return;
    for (const [from, to] of this.#reversals.splice(0).reverse()) this.#reverse(from, to);
    this.#unsettled.clear();
  }
}

/** A short order for two cells or more, by iterated local search. Never longer than nearest-first, and always the same. */
export function goodOrder(from: BotCleanCell, cells: readonly BotCleanCell[]): BotCleanCell[] {
  const stops = [from, ...cells];
  const walk = new Walk(stops);
  const random = createRandom(0);
  walk.settle();
  for (let kicks = 0; kicks < KICKS; kicks++) {
    const middle = random.randint(1, cells.length - 1);
    const first = random.randint(Math.max(1, middle - LONGEST_KICK), middle);
    walk.kick(first, middle, random.randint(middle + 1, Math.min(cells.length, middle + LONGEST_KICK)));
  }
  return Array.from(walk.stopAt.subarray(1), (stop) => stops[stop] as BotCleanCell);
}
