/** A line in three parts, of which the middle one is what the other text lacks. */
export type MarkedLine = readonly [before: string, marked: string, after: string];

const CONTEXT_LINES = 3;
const LONGEST_WHOLE = 12;
const GAP: MarkedLine = ["…", "", ""];

function markWithin(line: string, other: string): MarkedLine {
  let start = 0;
  while (start < line.length && line[start] === other[start]) start++;
  let tail = 0;
  const room = Math.min(line.length, other.length) - start;
  while (tail < room && line.at(-1 - tail) === other.at(-1 - tail)) tail++;
  // Where the other line only adds something, the letters on both sides of the place are marked.
  const spread = line !== other && start + tail === line.length ? 1 : 0;
  const [from, to] = [Math.max(0, start - spread), line.length - tail + spread];
  return [line.slice(0, from), line.slice(from, to), line.slice(to)];
}

function mark(lines: readonly string[], others: readonly string[]): MarkedLine[] {
  if (lines.length === others.length) return lines.map((line, index) => markWithin(line, others[index] as string));
  const known = new Set(others);
  return lines.map((line) => (known.has(line) ? [line, "", ""] : ["", line, ""]));
}

/** Two texts with their differences marked. Long ones start a few lines before the first difference. */
export function markDifferences(one: readonly string[], other: readonly string[]): [MarkedLine[], MarkedLine[]] {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const skipped = Math.max(one.length, other.length) > LONGEST_WHOLE ? Math.max(0, same - CONTEXT_LINES) : 0;
  const excerpt = (lines: MarkedLine[]): MarkedLine[] => (skipped > 0 ? [GAP, ...lines.slice(skipped)] : lines);
  return [excerpt(mark(one, other)), excerpt(mark(other, one))];
}
