// How versions of a student's code differ.
import type { Code } from "../runner/jobs.ts";

interface Version {
  readonly files: Code;
}

// More than a word or two, which would be quick to type again.
const REWRITE_CHARACTERS = 80;
const LATEST_SPARED = 5;
const PREVIEW_LINES = 2;

const linesOf = (files: Code): string[] => Object.values(files).flatMap((text) => text.split("\n"));

/** How much of a text lies between the start and the end that it shares with the next. */
function lengthRemoved(text: string, next: string): number {
  const shorter = Math.min(text.length, next.length);
  let start = 0;
  while (start < shorter && text[start] === next[start]) start++;
  let end = 0;
  while (start + end < shorter && text.at(-1 - end) === next.at(-1 - end)) end++;
  return text.length - start - end;
}

/** Whether one edit has taken away a long passage, or most of a file. */
export function isRewrite(before: Code, after: Code): boolean {
  return Object.entries(before).some(
    ([name, text]) =>
      lengthRemoved(text, after[name] ?? "") > Math.min(REWRITE_CHARACTERS, Math.max(1, text.length / 2)),
  );
}

/** Of some versions, the one with the least text that no later one of `all` has. Both lists have the latest first. */
export function leastMissed<Each extends Version>(some: readonly Each[], all: readonly Each[]): Each | undefined {
  const candidates = some.length > LATEST_SPARED ? some.slice(LATEST_SPARED) : some;
  const later = new Set<string>();
  let least: { readonly version: Each; readonly loss: number } | undefined;
  for (const version of all) {
    const own = linesOf(version.files).filter((line) => !later.has(line));
    for (const line of own) later.add(line);
    const loss = own.join("").length;
    if (candidates.includes(version) && (!least || loss <= least.loss)) least = { version, loss };
  }
  return least?.version;
}

/** A few lines to know a version by. It prefers those that the first of the `others` lacks, then the second, and so on. */
export function previewOf(files: Code, others: readonly Code[]): string {
  let lines = linesOf(files).filter((line) => line.trim());
  for (const other of others) {
    const known = new Set(linesOf(other));
    const own = lines.filter((line) => !known.has(line));
    if (own.length) lines = own;
  }
  return lines
    .slice(0, PREVIEW_LINES)
    .map((line) => line.trim())
    .join("\n");
}
