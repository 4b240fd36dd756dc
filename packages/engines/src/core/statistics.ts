/** A 95% confidence interval: its lower and upper end. */
export type Interval = readonly [low: number, high: number];

const Z_95 = 1.959964;

/** Wilson's 95% interval for a share, which stays honest near 0 and 1 and for few trials. */
export function shareInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const share = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const spread = Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / trials);
  const end = (sign: number): number => Math.min(1, Math.max(0, (share + pull / 2 + sign * spread) / (1 + pull)));
  return [end(-1), end(1)];
}
