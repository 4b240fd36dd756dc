import { describe, expect, it } from "vitest";
import { pairedDifference, shareInterval, summarize } from "./statistics.ts";
import { tCutoff, tTail } from "./t-distribution.ts";

const near = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));

describe("Student's t", () => {
  it.each([
    [1, 12.7062],
    [2, 4.3027],
    [5, 2.5706],
    [30, 2.0423],
    [1000, 1.9623],
    [999_999, 1.96],
  ])("has the tables' 95%% cut-off at %i degrees of freedom", (degrees, cutoff) => {
    expect(tCutoff(0.05, degrees)).toBeCloseTo(cutoff, 4);
  });

  it.each([0, 0.3, 1, 4, 1000])("has the closed forms' tails at %d", (t) => {
    expect(tTail(t, 1) / (1 - (2 * Math.atan(t)) / Math.PI)).toBeCloseTo(1, 8);
    expect(tTail(-t, 2) / (1 - t / Math.sqrt(2 + t * t))).toBeCloseTo(1, 8);
  });

  it("keeps its precision far out, where it nears the normal curve", () => {
    expect(tTail(10, 10_000_000) / 1.523971e-23).toBeCloseTo(1, 2);
  });
});

describe("a summary", () => {
  it("has the mean, the sample's deviation and Student's interval", () => {
    const { mean, deviation, interval } = summarize([2, 4, 4, 4, 5, 5, 7, 9]);
    expect([mean, deviation, ...interval]).toEqual(near([5, 2.138, 3.2125, 6.7875]));
  });

  it("stays within 0 and 1 for wins and losses, and is unsure of ten wins in ten", () => {
    expect(summarize(Array(10).fill(1)).interval).toEqual(near([0.7225, 1]));
    expect([shareInterval(0, 2000)[0], shareInterval(2000, 2000)[1]]).toEqual([0, 1]);
    expect(shareInterval(50, 100)).toEqual(near([0.4038, 0.5962]));
  });

  it("is exact for a constant, and knows nothing from one value", () => {
    expect(summarize([0.1, 0.1, 0.1])).toEqual({ mean: 0.1, deviation: 0, interval: [0.1, 0.1] });
    expect(summarize([3]).interval).toEqual([-Infinity, Infinity]);
  });
});

describe("a paired difference", () => {
  it("gives the known result for Student's sleep data", () => {
    const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
    const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
    const { mean, interval, pValue } = pairedDifference(second, first);
    expect([mean, ...interval, pValue]).toEqual(near([1.58, 0.700114, 2.459886, 0.002833], 5));
  });

  it("finds nothing between equal samples or in one pair", () => {
    expect(pairedDifference([1, 5], [1, 5])).toEqual({ mean: 0, interval: [0, 0], pValue: 1 });
    expect(pairedDifference([9], [1]).pValue).toBe(1);
  });

  it("is no surer of gaps of one size than their signs allow", () => {
    expect(pairedDifference([1, 1], [0, 0]).pValue).toBe(0.5);
    expect(pairedDifference([2, 6, 4], [1, 5, 3]).pValue).toBe(0.25);
    expect(pairedDifference([0.3, 0.4], [0.1, 0.2]).pValue).toBe(0.5);
    expect(pairedDifference([1, 1, 1, 1, 0], [0, 0, 0, 0, 0]).pValue).toBe(0.125);
    expect(pairedDifference(Array(11).fill(1), Array(11).fill(0)).pValue).toBe(1 / 1024);
  });
});
