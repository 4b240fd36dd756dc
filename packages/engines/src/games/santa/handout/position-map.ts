import type { Position } from "../types.ts";

/** A `Map` whose keys are positions compared by value, as Python compares tuples (S12). */
export class PositionMap<Value> extends Map<Position, Value> {
  /** The one array that stands for each square. It is frozen, since iterating hands it out. */
  readonly #keys = new Map<string, Position>();

  /** The value at a position, if there is one. */
  override get(position: Position): Value | undefined {
    return super.get(this.#keyOf(position));
  }

  /** Whether there is a value at a position. */
  override has(position: Position): boolean {
    return super.has(this.#keyOf(position));
  }

  /** Puts a value at a position, in place of any other. */
  override set(position: Position, value: Value): this {
    if (!this.#keys.has(`${position}`)) this.#keys.set(`${position}`, Object.freeze([...position]));
    return super.set(this.#keyOf(position), value);
  }

  /** Removes the value at a position. Returns whether there was one. */
  override delete(position: Position): boolean {
    return super.delete(this.#keyOf(position));
  }

  #keyOf(position: Position): Position {
    return this.#keys.get(`${position}`) ?? position;
  }
}
