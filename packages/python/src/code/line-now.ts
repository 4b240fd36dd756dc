import { diffLines } from "diff";

// Two texts that differ by more are hardly versions of one file, and would be slow to compare.
const MOST_EDITS = 300;

/** Where a line of an earlier text is now. One that has been changed is where its replacement is. */
export function lineNow(earlier: string, text: string, line: number): number {
  let [oldLines, newLines] = [0, 0];
  for (const { added, removed, count } of diffLines(earlier, text, { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && line <= oldLines + count) return newLines + (removed ? 1 : line - oldLines);
    if (!added) oldLines += count;
    if (!removed) newLines += count;
  }
  return line;
}
