/** Compares JSON by value, since options and actions are often written inline, and records parsed at each render. */
export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
