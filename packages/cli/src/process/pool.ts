import { setMaxListeners } from "node:events";
import type { LimitFunction } from "p-limit";

/**
 * Runs `work` on each item, as many at once as `limit` allows.
 * The first error aborts the rest, and is thrown only after all have cleaned up.
 */
export async function mapInPool<Item, Result>(
  items: readonly Item[],
  limit: LimitFunction,
  work: (item: Item, signal: AbortSignal) => Promise<Result>,
  outer?: AbortSignal,
): Promise<Result[]> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const abort = (): void => controller.abort(outer?.reason);
  setMaxListeners(0, signal);
  outer?.addEventListener("abort", abort);
  const results: Result[] = [];
  await limit.map(items, async (item, index) => {
    try {
      if (!signal.aborted) results[index] = await work(item, signal);
    } catch (thrown) {
      controller.abort(thrown);
    }
  });
  outer?.removeEventListener("abort", abort);
  signal.throwIfAborted();
  return results;
}
