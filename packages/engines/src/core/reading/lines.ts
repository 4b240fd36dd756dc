import { GridplayError } from "../contract/errors.ts";
import { decodeText, type TextInput } from "./text.ts";

/** A line that holds something, with its number in the file. */
export interface Line {
  readonly number: number;
  /** Trimmed, and without its comment. */
  readonly text: string;
  /** The same with its ends, where a tab may stand for an empty cell. */
  readonly untrimmed: string;
  /** What was cut from its end. */
  readonly comment?: string;
}

/** A file without what people and programs wrap it in: comments, a Markdown fence, Excel's `sep=` line, and titles. */
export interface Content {
  /** The separator that a `sep=` line declares. */
  readonly separator: string | undefined;
  /** The lines above the data, such as a title or the columns' names. */
  readonly titles: readonly Line[];
  /** The data from a line on, by default from the top. Lazy, so that a reader can refuse a file at its first line. */
  lines(from?: number): Generator<Line, undefined>;
}

/** The error for a file that cannot be understood. */
export function badFile(message: string, line?: number): GridplayError {
  return new GridplayError("bad-file", message, line);
}

const FENCE = /^(?:```|~~~)/;
const DECLARED_SEPARATOR = /^"?sep=(.)"?[,;\t ]*$/i;
/** An empty row of a spreadsheet, the rule under a Markdown table's heading, or an idle prompt of Python or IPython. */
const FILLER = /^[\s,;]*$|^\|[\s|:-]*$|^(?:>>>|In \[[\d ]+\]:)$/;
const MOST_TITLES = 20;
/** What programs print for a missing number. */
const MISSING = /^(?:nan?|none|null|inf)$/i;

/** These begin no comment: `#1` is a name, and `#N/A` or `#REF!` a spreadsheet's faulty cell. */
const COMMENT_MARK = String.raw`#(?!\d|N/A|[A-Z/0]{3,9}[!?])`;
const WHOLE_COMMENT = new RegExp(String.raw`^\s*(?:"# |${COMMENT_MARK})`);
const QUOTE_OR_COMMENT = new RegExp(String.raw`["“”]|(?<=[\s,;])${COMMENT_MARK}`, "g");

/** Where a comment starts: at a `#` that begins a word and is outside quotes. */
function commentStart(text: string): number {
  if (!text.includes("#")) return -1;
  if (WHOLE_COMMENT.test(text)) return 0;
  let isQuoted = false;
  for (const { 0: mark, index } of text.matchAll(QUOTE_OR_COMMENT)) {
    if (mark !== "#") isQuoted = !isQuoted;
    else if (!isQuoted) return index;
  }
  return -1;
}

function* linesOf(whole: string): Generator<Line, undefined> {
  for (let start = 0, number = 1; start < whole.length; number++) {
    const newline = whole.indexOf("\n", start);
    const written = whole.slice(start, newline < 0 ? undefined : newline);
    start += written.length + 1;
    const cut = commentStart(written);
    const untrimmed = cut < 0 ? written : written.slice(0, cut).trimEnd();
    const text = untrimmed.trim();
    if (FILLER.test(text) || FENCE.test(text)) continue;
    yield cut < 0 ? { number, text, untrimmed } : { number, text, untrimmed, comment: written.slice(cut).trim() };
  }
}

/** Words, or columns' names such as `A,B` and `V1,V2`. A row with a typo in it is still mostly numbers. */
function isTitle({ text }: Line): boolean {
  const words = text.split(/[\s,;|"'()[\]:]+/, 100).filter(Boolean);
  const numbers = words.filter((word) => /^[-+]?\d+(?:\.\d*)?$/.test(word) || MISSING.test(word)).length;
  const hasWord = words.some((word) => /^[^\p{L}\d]{0,2}\p{L}{2,}[^\d]?(?:$|\p{L})/u.test(word) && !MISSING.test(word));
  if (numbers === 0) return hasWord || words.length > 1 || /^[-=*_]{3,}$/.test(text);
  return hasWord && 2 * numbers <= words.length;
}

/**
 * Finds a file's data: it starts at the first line that `isData` takes, if only titles stand above that.
 * Otherwise it starts at the top, where the reader will find its fault.
 */
export function readContent(input: TextInput, isData: (text: string) => boolean): Content {
  const whole = decodeText(input);
  const titles: Line[] = [];
  let separator: string | undefined;
  let start: number | undefined;
  let top = 0;
  for (const line of linesOf(whole)) {
    const declared = top === 0 && titles.length === 0 && DECLARED_SEPARATOR.exec(line.untrimmed.slice(0, 200));
    if (declared) [separator, top] = [declared[1], line.number + 1];
    else if (isData(line.text)) start = line.number;
    else if (titles.length < MOST_TITLES && isTitle(line)) titles.push(line);
    else break;
    if (start !== undefined) break;
  }
  return {
    separator,
    titles: start === undefined ? [] : titles,
    *lines(from = start ?? top): Generator<Line, undefined> {
      for (const line of linesOf(whole)) if (line.number >= from) yield line;
    },
  };
}
