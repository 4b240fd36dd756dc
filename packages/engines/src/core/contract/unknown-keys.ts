import { quote } from "./checks.ts";

const warned = /* @__PURE__ */ new Set<string>();

/** How many letters must be added, dropped, changed or swapped with the next to make one word of the other. */
function editDistance(one: string, other: string): number {
  const rows: number[][] = [];
  const known = (row: number, col: number): number => rows[row]?.[col] ?? Infinity;
  for (let row = 0; row <= one.length; row++) {
    const distances: number[] = [];
    rows.push(distances);
    for (let col = 0; col <= other.length; col++) {
      const changed = known(row - 1, col - 1) + Number(one[row - 1] !== other[col - 1]);
      const isSwap = one[row - 1] === other[col - 2] && one[row - 2] === other[col - 1];
      const swapped = isSwap ? known(row - 2, col - 2) + 1 : Infinity;
      distances.push(Math.min(row + col, changed, swapped, known(row - 1, col) + 1, known(row, col - 1) + 1));
    }
  }
  return known(one.length, other.length);
}

/** The name that `key` is probably a slip for: one letter off, or two in a long one, in any letter case. */
export function likeliestName(key: string, names: readonly string[]): string | undefined {
  const reach = key.length > 5 ? 2 : 1;
  return names
    .filter((name) => name.length > 1 && Math.abs(name.length - key.length) <= reach)
    .map((name) => ({ name, distance: editDistance(key.toLowerCase(), name.toLowerCase()) }))
    .filter(({ distance }) => distance <= reach)
    .sort((one, other) => one.distance - other.distance)[0]?.name;
}

export function warnOnce(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  console.warn(`gridplay: ${message}`);
}

/**
 * For arguments whose unknown keys a release let pass, so that they cannot be errors.
 * `optionNames` gives the keys that belong inside the argument's `options`.
 */
export function warnOfUnknownKeys(
  caller: string,
  given: object,
  known: readonly string[],
  optionNames: () => readonly string[] = () => [],
): void {
  for (const [key, value] of Object.entries(given)) {
    if (known.includes(key) || value === undefined) continue;
    const meant = likeliestName(key, [...known, ...optionNames()]);
    const guess = meant && known.includes(meant) ? quote(meant) : `options: { ${meant}: … }`;
    const advice = meant ? `Did you mean ${guess}?` : `It takes ${known.join(", ")}.`;
    warnOnce(`${caller} ignores ${quote(key)}. ${advice}`);
  }
}

/** For a user's own objects, which may well hold more than we read: warns only of a key that looks like a slip. */
export function warnOfSlips(noun: string, given: object, known: readonly string[]): void {
  for (const key in given) {
    const meant = !known.includes(key) && likeliestName(key, known);
    if (meant && !(meant in given)) warnOnce(`${noun}'s ${quote(key)} is ignored. Did you mean ${quote(meant)}?`);
  }
}
