import { expect, test } from "vitest";
import { createRandom } from "./random.ts";

// What CPython 3.11's random.Random(seed) gives for the calls in `draws`.
const CPYTHON = [
  [0, [0.8444218515250481, 6, 5, 14, 1, 891145273829, 3564191072, 0, "c", "67052143", 679738]],
  [1, [0.13436424411240122, 1, 33, 20, 0, 991110786884, 901749037, 0, "a", "25170436", 783457]],
  [42, [0.6394267984578837, 0, 82, 14, -2, 305901360862, 3163119785, 0, "e", "32415706", 674565]],
  [-7, [0.32383276483316237, 2, 47, 5, -3, 208460025899, 2179419893, 0, "a", "74251036", 364436]],
  [4294979641, [0.06996149327896617, 5, 96, 11, 1, 527584837232, 1670565139, 0, "b", "24761035", 434678]],
];

function draws(random) {
  const first = [
    random.random(),
    random.randrange(10),
    random.randrange(5, 100, 7),
    random.randrange(20, 0, -3),
    random.randint(-3, 3),
  ];
  const wide = [random.randrange(2 ** 40), random.randrange(2 ** 32), random.randrange(1), random.choice("abcdefg")];
  const items = [0, 1, 2, 3, 4, 5, 6, 7];
  random.shuffle(items);
  for (let draw = 0; draw < 2000; draw++) random.random();
  return [...first, ...wide, items.join(""), random.randint(0, 10 ** 6)];
}

test.each(CPYTHON)("seed %d draws what CPython draws", (seed, expected) => {
  expect(draws(createRandom(seed))).toEqual(expected);
});

test("a seed too large for a number can be a bigint", () => {
  expect(createRandom(2n ** 70n + 1n).random()).toBe(0.13151307736568552);
});

test.each([1.5, Number.NaN, "7", null])("%s is no seed", (seed) => {
  expect(() => createRandom(seed)).toThrow(/seed must be a whole number/);
});

test("an empty range throws, and does not loop", () => {
  const random = createRandom(0);
  for (const draw of [() => random.choice([]), () => random.randint(3, 2), () => random.randrange(0, 5, 0)]) {
    expect(draw).toThrow("There is nothing to draw from.");
  }
});
