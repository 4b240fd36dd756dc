import { tCutoff, tTail } from "./t-distribution.ts";

/** A 95% confidence interval: its lower and upper end. */
export type Interval = readonly [low: number, high: number];

const Z_95 = 1.959964;
const ROUNDING = 1e-9;

/** Wilson's 95% interval for a share, which stays honest near 0 and 1 and for few trials. */
export function shareInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const share = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const spread = Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / trials);
  const end = (sign: number): number => (share + pull / 2 + sign * spread) / (1 + pull);
  // Rounding would leave a trace like 1e-19 at an end that is exact.
  return [successes === 0 ? 0 : end(-1), successes === trials ? 1 : end(1)];
}

/** What a sample says about the mean behind it. */
export interface Summary {
  /** The sample's mean. */
  readonly mean: number;
  /** The sample's standard deviation. */
  readonly deviation: number;
  /** The mean's 95% interval: Wilson's if every value is 0 or 1, otherwise Student's, which one value leaves unbounded. */
  readonly interval: Interval;
}

/** How far one sample lies above another that was drawn under the same conditions, pair by pair. */
export interface Difference {
  /** The mean of the differences. */
  readonly mean: number;
  /** The 95% interval of the mean difference. */
  readonly interval: Interval;
  /** The chance of a gap this large, either way, if the two were alike: a paired t-test, never surer than a sign test where all gaps are of one size. */
  readonly pValue: number;
}

function moments(values: readonly number[]): { mean: number; deviation: number; error: number } {
  const { length, 0: first = 0 } = values;
  // Summing offsets from the first value keeps a constant sample exact.
  const mean = first + values.reduce((sum, value) => sum + (value - first), 0) / length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / Math.max(1, length - 1));
  return { mean, deviation, error: deviation / Math.sqrt(length) };
}

function tInterval(mean: number, error: number, count: number): Interval {
  const reach = count > 1 ? tCutoff(0.05, count - 1) * error : Infinity;
  return [mean - reach, mean + reach];
}

/** The mean, deviation and interval of one value or more. */
export function summarize(values: readonly number[]): Summary {
  const { mean, deviation, error } = moments(values);
  if (values.some((value) => value !== 0 && value !== 1)) {
    return { mean, deviation, interval: tInterval(mean, error, values.length) };
  }
  const successes = values.filter(Boolean).length;
  return { mean: successes / values.length, deviation, interval: shareInterval(successes, values.length) };
}

/**
 * Gaps that are all of one size, such as wins and losses, tell only by their signs. Chance gives k like signs once in
 * 2^(k - 1) times, however sure a t-test is of gaps that do not vary.
 */
function leastChance(gaps: readonly number[]): number {
  const sizes = gaps.filter((gap) => gap !== 0).map(Math.abs);
  const [first = 0] = sizes;
  return sizes.every((size) => Math.abs(size - first) <= first * ROUNDING) ? 2 ** (1 - sizes.length) : 0;
}

/** Compares `values` with the `baseline` values at the same places. */
export function pairedDifference(values: readonly number[], baseline: readonly number[]): Difference {
  const { length } = values;
  const gaps = values.map((value, index) => value - (baseline[index] as number));
  const { mean, error } = moments(gaps);
  const pValue = length > 1 && mean !== 0 ? Math.max(tTail(mean / error, length - 1), leastChance(gaps)) : 1;
  return { mean, interval: tInterval(mean, error, length), pValue };
}
