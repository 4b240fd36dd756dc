// A string is matched whole, so that the brackets inside it are left alone.
const STRING_OR_BRACKET = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|,\)|[()]/g;
const AS_LIST: Readonly<Record<string, string>> = { "(": "[", ")": "]", ",)": "]" };

function reprString(text: string): string {
  const inner = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  return text.includes("'") && !text.includes('"') ? `"${inner}"` : `'${inner.replaceAll("'", "\\'")}'`;
}

function repr(value: unknown): string {
  if (value === null || value === undefined) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return reprString(value);
  if (Array.isArray(value)) return `[${value.map(repr).join(", ")}]`;
  if (typeof value !== "object" || Object.getPrototypeOf(value) !== Object.prototype) return String(value);
  const entries = Object.entries(value).map(([key, each]) => `${repr(key)}: ${repr(each)}`);
  return `{${entries.join(", ")}}`;
}

/**
 * A value as Python's console would show it, which for `None` is not at all.
 * One array stands for both a list and a tuple, and one number for `2` and `2.0`, so those are spelt as `expected` is.
 */
export function spellInPython(value: unknown, expected = ""): string | undefined {
  if (value === undefined || value === null) return undefined;
  const text = repr(value);
  const isSame =
    text === expected.replace(STRING_OR_BRACKET, (token) => AS_LIST[token] ?? token) ||
    (typeof value === "number" && `${text}.0` === expected);
  return isSame ? expected : text;
}
