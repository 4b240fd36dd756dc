import type { Seat } from "../contract/engine.ts";
import { type Random, randomFrom, seedKey } from "./random.ts";
import { createTwister } from "./twister.ts";

/** A match's randomness: one stream for set-up and chance that can be rewound, and one for each bot call. */
export interface RandomStream {
  /** Runs `use` with the stream wound to `position` words. Returns its result, and the position after it. */
  drawAt<Result>(position: number, use: (random: Random) => Result): readonly [Result, number];
  forBot(seat: Seat, step: number): Random;
}

export function createRandomStream(seed: number): RandomStream {
  const key = seedKey(seed);
  let word = createTwister(key);
  let drawn = 0;
  const random = randomFrom(() => {
    drawn++;
    return word();
  });
  return {
    drawAt(position, use) {
      if (position < drawn) {
        word = createTwister(key);
        drawn = 0;
      }
      for (; drawn < position; drawn++) word();
      return [use(random), drawn];
    },
    forBot: (seat, step) => randomFrom(createTwister([...key, seat, step])),
  };
}
