/** What stands between a line's fields. `" "` is any run of white space. */
export type Separator = string;

export const SPACES: Separator = " ";

/** One of a line's fields. */
export interface Field {
  /** Trimmed, and without its quotes. */
  readonly text: string;
  /** As it stands in the line. */
  readonly written: string;
}

/** Each opening quote, and those that close it. Word processors curl them, each language in its own way. */
const QUOTES: Readonly<Record<string, string>> = { '"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»" };
const ANY_QUOTE = /["'“‘„«]/;
const BRACKETS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}" };

function isSpace(letter: string): boolean {
  return /\s/.test(letter);
}

/** The first of `;`, `,`, `|` and a tab that the text holds, or else spaces. A comma beside a `;` is a decimal one. */
export function separatorIn(text: string): Separator {
  return [";", ",", "|", "\t"].find((mark) => text.includes(mark)) ?? SPACES;
}

/** Splits a line at a separator, but not within quotes. It stops after `most` fields. */
export function splitFields(line: string, separator: Separator, most: number): Field[] {
  const isSeparator = (letter: string): boolean => (separator === SPACES ? isSpace(letter) : letter === separator);
  const text = separator === SPACES ? line.trim() : line;
  // A quote that was once sought in vain is not sought again, which keeps the whole linear.
  const unclosed = new Set<string>();

  function skipPadding(from: number): number {
    let at = from;
    while (at < text.length && isSpace(text.charAt(at)) && !isSeparator(text.charAt(at))) at++;
    return at;
  }

  /** The closing quote of a field that opens with one: the first that the field's end follows. */
  function findCloser(start: number): number {
    const closer = QUOTES[text.charAt(start)];
    if (!closer || unclosed.has(closer)) return -1;
    for (let at = text.indexOf(closer, start + 1); at >= 0; at = text.indexOf(closer, at + 1)) {
      const next = skipPadding(at + 1);
      if (closer === '"' && text[at + 1] === '"') at++;
      else if (next === text.length || isSeparator(text.charAt(next))) return at;
    }
    unclosed.add(closer);
    return -1;
  }

  const fields: Field[] = [];
  for (let at = 0; at <= text.length && fields.length < most; at++) {
    const start = skipPadding(at);
    const closer = findCloser(start);
    at = Math.max(start, closer);
    while (at < text.length && !isSeparator(text.charAt(at))) at++;
    const written = text.slice(start, at).trim();
    if (!written && separator === SPACES) continue;
    fields.push({ written, text: closer < 0 ? written : written.slice(1, -1).replaceAll('""', '"').trim() });
  }
  return fields;
}

/** The same as plain text. Most lines have no quote, and are split several times faster. */
export function splitTexts(line: string, separator: Separator, most: number): string[] {
  if (ANY_QUOTE.test(line)) return splitFields(line, separator, most).map(({ text }) => text);
  if (separator === SPACES) return line.trim().split(/\s+/, most).filter(Boolean);
  return line.split(separator, most).map((field) => field.trim());
}

/** Drops the separators and empty cells that a spreadsheet leaves at the end of a short row. */
export function withoutPadding(text: string): string {
  let end = text.length;
  for (;;) {
    const padding = /(?:[\s,;]|[\t,;]"")$/.exec(text.slice(Math.max(0, end - 3), end));
    if (!padding) return text.slice(0, end);
    end -= padding[0].length;
  }
}

/** What a line holds within one spreadsheet cell's quotes, or within one pair of brackets. */
export function unwrapped(line: string): string {
  const bare = withoutPadding(line).trim();
  const cell = /^"((?:[^"]|"")*)"$/.exec(bare.length < 10_000 ? bare : "")?.[1];
  const text = cell === undefined ? bare : cell.replaceAll('""', '"').trim();
  const inside = text.slice(1, -1);
  const closer = BRACKETS[text.charAt(0)];
  return closer && text.endsWith(closer) && !inside.includes(closer) ? inside.trim() : text;
}

/** Exactly `count` whole numbers with one kind of separator, so that the decimal comma in `1;2,5` is never one. */
export function wholeNumbers(line: string, count: number): number[] | undefined {
  const text = unwrapped(line);
  const separator = separatorIn(text);
  const fields = splitTexts(text, separator === "\t" ? SPACES : separator, count + 1);
  if (fields.length !== count || !fields.every((field) => /^[-+]?\d+(?:\.0*)?$/.test(field))) return undefined;
  // Adding 0 turns "-0" into 0.
  return fields.map((field) => Number(field) + 0);
}
