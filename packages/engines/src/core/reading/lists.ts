import { quote } from "../contract/checks.ts";
import type { Row } from "./fields.ts";
import { badFile, type Line } from "./lines.ts";

// Nested lists as programs print them or take them: Python, NumPy, JSON, MATLAB, C and Java.

/** What may stand before the first bracket: `grid = `, `int[][] grid = `, `np.array(`. */
const LEAD = /^(?:[\p{L}_][^=]{0,60}= ?)?\s{0,4}(?:[\p{L}_][\w.]{0,30}\(\s{0,4})?(?=[[({])/u;
/** What may follow the last: `, dtype=int8)`. */
const TAIL = /^(?:,? ?\w+=(?:\([\d, ]*\)|[\w.'"<]+))*,? ?\)?;?$/;
/** NumPy 2 prints a number in a list as `np.int64(4)`. */
const TOKEN = /np\.\w{1,12}\(([^()]{1,40})\)|[[\](){},;]|[^\s[\](){},;]+/g;
const OPENERS = "[({";
const CLOSERS = "])}";

export function hasBrackets(firstLine: string): boolean {
  return LEAD.test(firstLine);
}

/**
 * The rows of a list of lists, wherever its lines wrap, or of one list for each row.
 * A file that is a single flat list has a row for each line or semicolon, as in MATLAB.
 */
export function* listRows(lines: Iterable<Line>, most: number): Generator<Row, undefined> {
  let depth = 0;
  /** The depth at which the values stand. */
  let level: number | undefined;
  let lists = 0;
  /** The list in hand, cut at each line and semicolon. */
  let pieces: { number: number; fields: string[] }[] = [];
  let isCut = true;
  let isAfterComma = false;
  /** The first list, which is held back until it is known to be one of several. */
  let held: typeof pieces | undefined;
  let last = 0;

  const joined = (list: typeof pieces): Row => ({
    number: list[0]?.number ?? last,
    fields: list.flatMap(({ fields }) => fields).slice(0, most),
  });

  function add(value: string, number: number): void {
    level ??= depth;
    if (depth !== level || depth === 0) throw badFile(`${quote(value)} stands outside a row's brackets.`, number);
    if (depth > 2) throw badFile("The lists are three deep. A grid is a list of rows of numbers.", number);
    if (isCut && pieces.length < most) pieces.push({ number, fields: [] });
    isCut = false;
    const { fields } = pieces.at(-1) as (typeof pieces)[number];
    if (fields.length < most) fields.push(value.replace(/^["'](.*)["']$/, "$1"));
  }

  for (const { number, text } of lines) {
    const line = last === 0 ? text.replace(LEAD, "") : text;
    last = number;
    isCut = true;
    for (const { 0: token, 1: wrapped, index } of line.matchAll(TOKEN)) {
      if (depth === 0 && line.length - index < 100 && TAIL.test(line.slice(index))) break;
      if (token === ",") {
        if (isAfterComma && depth === level) add("", number);
      } else if (token === ";") isCut = true;
      else if (OPENERS.includes(token)) depth++;
      else if (!CLOSERS.includes(token)) add(wrapped ?? token, number);
      else if (depth === 0) throw badFile(`There is a ${quote(token)} too many.`, number);
      else if (depth-- === level) {
        if (held) yield joined(held);
        held = ++lists === 1 && level === 1 ? pieces : undefined;
        if (!held) yield joined(pieces);
        [pieces, isCut] = [[], true];
      }
      isAfterComma = token === ",";
    }
  }
  if (depth > 0) throw badFile("A bracket is never closed. Is the file cut short?", last);
  yield* held ?? [];
}
