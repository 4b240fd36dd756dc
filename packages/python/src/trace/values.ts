import type { Moment, RecordedValue, Recording, ValueId } from "#check";

export type Values = Recording["values"];

/** One item of a list or a set, entry of a dictionary, attribute of an object, or variable. */
export interface Part {
  /** What stands before it: its index, its key or its name. */
  readonly label: string;
  readonly id: ValueId;
}

/** A variable or a part of one, named as Python would reach it, that differs between two moments. */
export interface Change {
  readonly path: string;
  readonly before: ValueId | undefined;
  readonly after: ValueId;
}

const BRACKETS: Readonly<Record<string, readonly [string, string]>> = {
  list: ["[", "]"],
  tuple: ["(", ")"],
  set: ["{", "}"],
  dict: ["{", "}"],
  frozenset: ["frozenset({", "})"],
  deque: ["deque([", "])"],
};

const SETS = ["set", "frozenset"];

export const valueAt = (values: Values, id: ValueId): RecordedValue => values[id] as RecordedValue;

/** The value's class, or "" for one that has no parts. */
export function typeOf(values: Values, id: ValueId | undefined): string {
  const value = id === undefined ? "" : valueAt(values, id);
  return typeof value === "string" ? "" : value[0];
}

export function bracketsOf(type: string, length: number): readonly [string, string] {
  if (type === "tuple" && length === 1) return ["(", ",)"];
  if (type === "set" && length === 0) return ["set(", ")"];
  return BRACKETS[type] ?? [`${type}(`, ")"];
}

export function partsOf(values: Values, id: ValueId | undefined): Part[] {
  const value = id === undefined ? "" : valueAt(values, id);
  if (typeof value === "string") return [];
  const [type, , items, keys] = value;
  return items.map((item, index) => {
    // A set has no order, so an item is known by itself.
    const key = SETS.includes(type) ? item : keys?.[index];
    return { label: key === undefined ? `${index}` : textOf(values, key), id: item };
  });
}

export const variablesOf = ({ variables }: Moment): Part[] => variables.map(([label, id]) => ({ label, id }));

/** A value as Python would write it. Once it is longer than `room`, its other parts are left out. */
export function textOf(values: Values, id: ValueId, room = 200): string {
  const value = valueAt(values, id);
  if (typeof value === "string") return value;
  const [type, length, items, keys] = value;
  const texts: string[] = [];
  for (let left = room; left > 0 && texts.length < items.length; ) {
    const key = keys?.[texts.length];
    const label = key === undefined ? "" : textOf(values, key, left) + (type === "dict" ? ": " : "=");
    const text = label + textOf(values, items[texts.length] as ValueId, left - label.length);
    texts.push(text);
    left -= text.length + 2;
  }
  const [open, close] = bracketsOf(type, length);
  return open + [...texts, ...(texts.length < length ? ["…"] : [])].join(", ") + close;
}

/** The smallest parts that differ. `pathOf` names a part by its label. */
export function changesAmong(
  values: Values,
  earlier: readonly Part[],
  parts: readonly Part[],
  pathOf = (label: string): string => label,
): Change[] {
  const old = new Map(earlier.map(({ label, id }) => [label, id]));
  return parts.flatMap(({ label, id: after }) => {
    const [path, before, type] = [pathOf(label), old.get(label), typeOf(values, after)];
    if (before === after) return [];
    // A tuple cannot be changed, only replaced, and no path leads into a set.
    const isReplaced = ["", "tuple", ...SETS].includes(type) || type !== typeOf(values, before);
    const [was, is] = [partsOf(values, before), partsOf(values, after)];
    if (isReplaced || is.length < was.length) return { path, before, after };
    const inner = changesAmong(values, was, is, (part) => (type in BRACKETS ? `${path}[${part}]` : `${path}.${part}`));
    return inner.length > 0 ? inner : { path, before, after };
  });
}
