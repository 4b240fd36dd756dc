import { isInteger, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { type Random, randomOver } from "../../../core/random/random.ts";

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
