/** A stretch of a line, marked if the other text lacks it. */
export interface Stretch {
  readonly text: string;
  readonly isMarked: boolean;
}

export type MarkedLine = readonly Stretch[];

const CONTEXT_LINES = 3;
const LONGEST_WHOLE = 12;
// Aligning two lines costs the product of their lengths.
const MOST_ALIGNED = 200;
const GAP: MarkedLine = [{ text: "…", isMarked: false }];

/** A capital starts a token, so that each square of a console board is one. */
const tokensOf = (line: string): string[] => line.match(/\p{L}\p{Ll}*|\d+|./gsu) ?? [];

/** For each token of `one`, whether it is outside a longest subsequence that the two have in common. */
function unmatched(one: readonly string[], other: readonly string[]): boolean[] {
  if (one.length === other.length || Math.max(one.length, other.length) > MOST_ALIGNED) {
    return one.map((token, at) => token !== other[at]);
  }
  const common = Array.from({ length: one.length + 1 }, () => new Uint8Array(other.length + 1));
  const from = (here: number, there: number): number => common[here]?.[there] ?? 0;
  for (let here = one.length - 1; here >= 0; here--) {
    for (let there = other.length - 1; there >= 0; there--) {
      (common[here] as Uint8Array)[there] =
        one[here] === other[there]
          ? from(here + 1, there + 1) + 1
          : Math.max(from(here + 1, there), from(here, there + 1));
    }
  }
  let there = 0;
  return one.map((token, here) => {
    while (there < other.length && token !== other[there] && from(here, there + 1) > from(here + 1, there)) there++;
    if (token !== other[there]) return true;
    there++;
    return false;
  });
}

function markWithin(line: string, other: string): MarkedLine {
  const tokens = tokensOf(line);
  const stretches: { text: string; isMarked: boolean }[] = [];
  for (const [at, isMarked] of unmatched(tokens, tokensOf(other)).entries()) {
    const last = stretches.at(-1);
    if (last?.isMarked === isMarked) last.text += tokens[at];
    else stretches.push({ text: tokens[at] as string, isMarked });
  }
  return stretches;
}

function mark(lines: readonly string[], others: readonly string[]): MarkedLine[] {
  if (lines.length === others.length) return lines.map((line, index) => markWithin(line, others[index] as string));
  const known = new Set(others);
  return lines.map((text) => [{ text, isMarked: !known.has(text) }]);
}

/** Two texts with their differences marked. Long ones start a few lines before the first difference. */
export function markDifferences(one: readonly string[], other: readonly string[]): [MarkedLine[], MarkedLine[]] {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const skipped = Math.max(one.length, other.length) > LONGEST_WHOLE ? Math.max(0, same - CONTEXT_LINES) : 0;
  const excerpt = (lines: MarkedLine[]): MarkedLine[] => (skipped > 0 ? [GAP, ...lines.slice(skipped)] : lines);
  return [excerpt(mark(one, other)), excerpt(mark(other, one))];
}
