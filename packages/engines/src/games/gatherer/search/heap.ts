/** A binary heap of whole numbers by priority. Flat arrays keep a search from making an object for each entry. */
export class Heap {
  readonly #items: number[] = [];
  readonly #priorities: number[] = [];

  push(item: number, priority: number): void {
    const items = this.#items;
    const priorities = this.#priorities;
    let at = items.length;
    // It rises past its equals: among ties the newest is nearest the goal.
    for (let parent = (at - 1) >> 1; at > 0 && (priorities[parent] as number) >= priority; parent = (at - 1) >> 1) {
      items[at] = items[parent] as number;
      priorities[at] = priorities[parent] as number;
      at = parent;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  /** Takes out the item with the lowest priority; -1 when there is none. */
  pop(): number {
    const items = this.#items;
    const priorities = this.#priorities;
    if (items.length === 0) return -1;
    const top = items[0] as number;
    const item = items.pop() as number;
    const priority = priorities.pop() as number;
    const { length } = items;
    if (length === 0) return top;
    let at = 0;
    for (let child = 1; child < length; child = 2 * at + 1) {
      if (child + 1 < length && (priorities[child + 1] as number) < (priorities[child] as number)) child++;
      if ((priorities[child] as number) > priority) break;
      items[at] = items[child] as number;
      priorities[at] = priorities[child] as number;
      at = child;
    }
    items[at] = item;
    priorities[at] = priority;
    return top;
  }
}
