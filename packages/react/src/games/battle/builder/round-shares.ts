const PARTS = 1000;

/** Shares that add up to 1, rounded to tenths of a percent so that they still do: the largest remainders go up. */
export function roundShares(shares: readonly number[]): number[] {
  const parts = shares.map((share) => Math.floor(share * PARTS));
  const spare =
    Math.round(shares.reduce((sum, share) => sum + share * PARTS, 0)) - parts.reduce((sum, part) => sum + part, 0);
  const remainder = (index: number): number => ((shares[index] as number) * PARTS) % 1;
  const raised = [...shares.keys()].sort((one, other) => remainder(other) - remainder(one)).slice(0, spare);
  return parts.map((part, index) => (part + Number(raised.includes(index))) / PARTS);
}
