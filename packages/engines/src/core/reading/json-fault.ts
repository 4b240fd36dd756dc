// `JSON.parse` gives no line, and words its errors differently in each runtime. The smallest libraries that find the
// place add 3 to 8 kB gzipped to every page that opens a record.

// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string
const STRING = /"[^"\\\x00-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\x00-\x1f]*)*"/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const SPACE = /[ \t\r\n]*/y;

/** Where a text stops being JSON: the index of the first token that cannot stand there, or its length if it is cut short. */
export function findJsonFault(text: string): number | undefined {
  const closers: string[] = [];
  let at = 0;

  function skip(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  }

  function take(token: string | RegExp | undefined): boolean {
    skip(SPACE);
    if (token instanceof RegExp) return skip(token);
    if (!token || text[at] !== token) return false;
    at++;
    return true;
  }

  for (;;) {
    if (closers.at(-1) === "}" && !(take(STRING) && take(":"))) return at;
    const closer = take("{") ? "}" : take("[") ? "]" : undefined;
    if (closer && !take(closer)) {
      closers.push(closer);
      continue;
    }
    if (!closer && !take(STRING) && !take(LITERAL)) return at;
    while (take(closers.at(-1))) closers.pop();
    if (closers.length === 0) return at < text.length ? at : undefined;
    if (!take(",")) return at;
  }
}
