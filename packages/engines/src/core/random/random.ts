import { ensure, quote } from "../contract/checks.ts";
import { GridplayError } from "../contract/errors.ts";
import { createTwister } from "./twister.ts";

/** A seeded generator with the methods, and the draws, of CPython's `random.Random`. */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  random(): number;
  /** A whole number from `start` up to, but not including, `stop`. With one argument, from 0 up to it. */
  randrange(start: number, stop?: number, step?: number): number;
  /** A whole number from `low` to `high`, both included. */
  randint(low: number, high: number): number;
  /** One of the items. */
  choice<Item>(items: ArrayLike<Item>): Item;
  /** Shuffles the items in place. */
  shuffle(items: unknown[]): void;
}

const WORD = 2 ** 32;

/** A seed for a game that nobody asked to repeat. */
export function freshSeed(): number {
  return Math.floor(Math.random() * WORD);
}

/** CPython's key for an integer seed: its absolute value in 32-bit words, lowest first. */
export function seedKey(seed: number | bigint): number[] {
  if (typeof seed !== "bigint" && !Number.isSafeInteger(seed)) {
    throw new GridplayError("bad-seed", `A seed must be a whole number, not ${quote(seed)}.`);
  }
  const key: number[] = [];
  let rest = BigInt(seed < 0 ? -seed : seed);
  do {
    key.push(Number(rest & 0xffffffffn));
    rest >>= 32n;
  } while (rest);
  return key;
}

/** CPython's methods, over a source of whole numbers below a limit and a source of fractions. */
export function randomOver(drawBelow: (limit: number) => number, random: () => number): Random {
  function below(limit: number): number {
    ensure(Number.isSafeInteger(limit) && limit > 0, "empty-range", "There is nothing to draw from.");
    return drawBelow(limit);
  }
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

/** CPython's draws from a stream of 32-bit words. */
export function randomFrom(word: () => number): Random {
  function below(limit: number): number {
    // As in CPython: draw as many bits as the limit has, and again while the value is too large.
    for (;;) {
      const value = limit < WORD ? word() >>> Math.clz32(limit) : word() + (word() >>> Math.clz32(limit / WORD)) * WORD;
      if (value < limit) return value;
    }
  }
  return randomOver(below, () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53);
}

/** A generator that draws what CPython's `random.Random(seed)` draws. With no seed, every call differs. */
export function createRandom(seed: number | bigint = freshSeed()): Random {
  return randomFrom(createTwister(seedKey(seed)));
}
