import { isInteger, quote } from "../core/checks.ts";
import { GridplayError } from "../core/errors.ts";
import type { Random } from "../core/random.ts";

/** A generator made of its two kinds of draw, each of which is one pick. */
function randomOver(below: (limit: number) => number, random: () => number): Random {
  return {
    random,
    randrange: (start, stop, step = 1) =>
      stop === undefined ? below(start) : start + step * below(Math.ceil((stop - start) / step)),
    randint: (low, high) => low + below(high - low + 1),
    choice: <Item>(items: ArrayLike<Item>) => items[below(items.length)] as Item,
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [items[last], items[other]] = [items[other], items[last]];
      }
    },
  };
}

/** Draws what `source` draws, and notes each draw in `picks`. */
export function notingPicks(source: Random, picks: number[]): Random {
  const note = (pick: number): number => {
    picks.push(pick);
    return pick;
  };
  return randomOver(
    (limit) => note(source.randrange(limit)),
    () => note(source.random()),
  );
}

/** Draws the given picks in order. It throws at one that does not fit, and `finish` throws if any is left over. */
export function replayingPicks(picks: readonly unknown[]): { readonly random: Random; finish(): void } {
  let used = 0;
  function next(fits: (pick: unknown) => boolean, wanted: string): number {
    const pick = picks[used++];
    if (fits(pick)) return pick as number;
    const found = used > picks.length ? "is missing" : `is ${quote(pick)}`;
    throw new GridplayError("bad-picks", `Pick ${used} ${found}: the turn needs ${wanted}.`);
  }
  return {
    random: randomOver(
      (limit) => next((pick) => isInteger(pick, 0, limit - 1), `a whole number from 0 to ${limit - 1}`),
      () => next((pick) => typeof pick === "number" && pick >= 0 && pick < 1, "a number from 0 to below 1"),
    ),
    finish() {
      if (used === picks.length) return;
      throw new GridplayError("bad-picks", `The turn takes ${used} of its ${picks.length} picks.`);
    },
  };
}
