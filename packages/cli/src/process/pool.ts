import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import { ensureInteger } from "#engines";

const MOST_JOBS = 1024;

/** Room for so many jobs at once; by default one for each processor. */
export function jobLimit(jobs: number = availableParallelism()): LimitFunction {
  return pLimit(ensureInteger(jobs, "The number of jobs", 1, MOST_JOBS));
}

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
  const failure = new AbortController();
  const signal = outer ? AbortSignal.any([outer, failure.signal]) : failure.signal;
  setMaxListeners(0, signal);
  const results: Result[] = [];
  await limit.map(items, async (item, index) => {
    try {
      if (!signal.aborted) results[index] = await work(item, signal);
    } catch (thrown) {
      failure.abort(thrown);
    }
  });
  signal.throwIfAborted();
  return results;
}
