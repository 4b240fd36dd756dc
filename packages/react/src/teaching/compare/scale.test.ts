import fc from "fast-check";
import { expect, it } from "vitest";
import { createScale, sortIntoBins } from "./scale.ts";

function countsOf(values) {
  const runs = values.map((value) => ({ value }));
  return sortIntoBins(runs, createScale(values)).map((bin) => bin.length);
}

it("gives each of a few possible values its own bar and label", () => {
  expect(countsOf([0, 1, 1, 0.5, 1])).toEqual([1, 1, 3]);
  expect(createScale([0, 1]).ticks).toEqual([0, 1]);
  expect(createScale([4.25, 4.25]).place(4.25)).toBe(0.5);
});

it("shows evenly spread scores as even bars", () => {
  const fortieths = Array.from({ length: 90 }, (_, index) => (101 + index) / 40);
  expect(countsOf(fortieths)).toEqual(Array(30).fill(3));
  expect(createScale(fortieths).ticks).toEqual([3, 3.5, 4, 4.5]);
});

it("loses no game, whatever the values", () => {
  const value = fc.oneof(
    fc.integer(),
    fc.integer().map((whole) => whole / 7e6),
    fc.nat().map(Math.sqrt),
  );
  const property = fc.property(fc.array(value, { minLength: 1 }), (values) => {
    const counts = countsOf(values);
    expect(counts.length).toBeLessThanOrEqual(32);
    expect(counts.reduce((sum, count) => sum + count)).toBe(values.length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
