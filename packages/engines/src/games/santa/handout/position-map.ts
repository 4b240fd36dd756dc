import type { Position } from "../types.ts";

/** A `Map` whose keys are positions compared by value, as Python compares tuples (S12). */
export class PositionMap<Value> {
  readonly #entries = new Map<string, readonly [Position, Value]>();

  /** The number of entries. */
  get size(): number {
    return this.#entries.size;
  }

  /** The value at a position, if there is one. */
  get(position: Position): Value | undefined {
    return this.#entries.get(`${position}`)?.[1];
  }

  /** Whether there is a value at a position. */
  has(position: Position): boolean {
    return this.#entries.has(`${position}`);
  }

  /** Puts a value at a position, in place of any other. */
  set(position: Position, value: Value): this {
    this.#entries.set(`${position}`, [[position[0], position[1]], value]);
    return this;
  }

  /** Removes the value at a position. Returns whether there was one. */
  delete(position: Position): boolean {
    return this.#entries.delete(`${position}`);
  }

  /** Removes every entry. */
  clear(): void {
    this.#entries.clear();
  }

  /** Each position with its value, oldest first. */
  *entries(): IterableIterator<[Position, Value]> {
    for (const [[x, y], value] of this.#entries.values()) yield [[x, y], value];
  }

  /** The positions, oldest first. */
  *keys(): IterableIterator<Position> {
    for (const [position] of this.entries()) yield position;
  }

  /** The values, oldest first. */
  *values(): IterableIterator<Value> {
    for (const [, value] of this.#entries.values()) yield value;
  }

  /** Calls `visit` for each entry, oldest first. */
  forEach(visit: (value: Value, position: Position, map: this) => void): void {
    for (const [position, value] of this.entries()) visit(value, position, this);
  }

  [Symbol.iterator](): IterableIterator<[Position, Value]> {
    return this.entries();
  }
}
