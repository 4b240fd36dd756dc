import { GridplayError } from "gridplay/engines";

const YIELD = /^(\s*)yield\b ?/;
const TOOL_CALL = /^\s*(show|pause)\(/;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Where the statement that starts at a line ends. Its further lines are indented more, or close its brackets. */
function endOfStatement(lines: readonly string[], start: number): number {
  const indent = indentOf(lines[start] as string);
  const goesOn = (line = ""): boolean =>
    indentOf(line) > indent || (indentOf(line) === indent && /^\s*[)\]}]/.test(line));
  let end = start + 1;
  while (lines[end]?.trim() && goesOn(lines[end])) end++;
  return end;
}

function dedent(lines: readonly string[]): string {
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, indentOf(line)) : least), Infinity);
  return lines
    .map((line) => line.slice(indent))
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

/**
 * The code of each cell of an example's file: its generator's body, cut after each `yield` statement. All that is
 * taken out is the word `yield` and the calls of `show` and `pause`.
 */
export function cutSource(source: string): string[] {
  const lines = source.split(/\r?\n/);
  const head = lines.findIndex((line) => /^[\w\s=:]*\bfunction ?\*/.test(line));
  const body = lines.findIndex((line, index) => index >= head && /\).*\{\s*$/.test(line));
  if (head < 0 || body < 0) throw new GridplayError("bad-example", "The source has no generator function.");

  const cells: string[] = [];
  let cell: string[] = [];
  for (let at = body + 1; at < lines.length; ) {
    const line = lines[at] as string;
    const end = YIELD.test(line) || TOOL_CALL.test(line) ? endOfStatement(lines, at) : at + 1;
    if (YIELD.test(line)) {
      cells.push(dedent([...cell, line.replace(YIELD, "$1").replace(/^\s*;\s*$/, ""), ...lines.slice(at + 1, end)]));
      cell = [];
    } else if (!TOOL_CALL.test(line)) cell.push(line);
    at = end;
  }
  return cells;
}
