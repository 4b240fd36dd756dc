import type { SearchJob, SearchResult } from "./deepen.ts";
import { WORKER_SOURCE } from "./worker-source.generated.ts";

/** What the bot needs of a Web Worker. Spelt out, so that a Node project needs no DOM types. */
export interface SearchWorker {
  postMessage(message: unknown): void;
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
  terminate(): void;
}

/**
 * Starts a worker whose script is the line `import "gridplay/engines/quoridor/worker"`. Define it outside any
 * component, as `() => new Worker(new URL("./worker.js", import.meta.url), { type: "module" })`.
 *
 * Only a page that forbids `blob:` workers needs one. By default all bots and analyses take turns in one worker that is
 * made from an inlined script, and that ends after a minute without work. Where there are no workers, as in Node, or if
 * the worker fails, the search runs on the calling thread in slices of about 12 ms.
 */
export type CreateWorker = () => SearchWorker;

interface Running {
  readonly worker: SearchWorker;
  readonly create: CreateWorker;
  /** Takes the answer to the present job, or null if the worker has failed. */
  settle?: (result: SearchResult | null) => void;
  idleTimer?: ReturnType<typeof setTimeout>;
}

const IDLE_MS = 60_000;
// A worker that is this late with its answer is running some other script.
const PATIENCE_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

// One worker serves every bot and analysis of a page, a job at a time.
let running: Running | undefined;
let queue: Promise<unknown> | undefined;
let inlineUrl: string | undefined;
const failed = /* @__PURE__ */ new WeakSet<CreateWorker>();

function createInlineWorker(): SearchWorker {
  inlineUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return new Worker(inlineUrl);
}

function stop(): void {
  clearTimeout(running?.idleTimer);
  running?.worker.terminate();
  running = undefined;
}

function start(create: CreateWorker): Running {
  clearTimeout(running?.idleTimer);
  if (running?.create === create) return running;
  stop();
  const started: Running = { worker: create(), create };
  started.worker.addEventListener("message", (event) => started.settle?.((event as MessageEvent).data));
  started.worker.addEventListener("error", () => started.settle?.(null));
  running = started;
  return started;
}

async function runJob(job: SearchJob, create: CreateWorker, signal?: AbortSignal): Promise<SearchResult | null> {
  if (signal?.aborted || failed.has(create)) return null;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let giveUp = (): void => {};
  const result = await new Promise<SearchResult | null>((resolve) => {
    const current = start(create);
    current.settle = resolve;
    giveUp = () => resolve(null);
    signal?.addEventListener("abort", giveUp);
    watchdog = setTimeout(giveUp, Math.min((job.limits.timeMs ?? 0) + PATIENCE_MS, LONGEST_TIMER_MS));
    current.worker.postMessage(job);
  }).catch(() => null);
  clearTimeout(watchdog);
  signal?.removeEventListener("abort", giveUp);
  if (running && typeof result?.action === "string") {
    running.idleTimer = setTimeout(stop, IDLE_MS);
    return result;
  }
  // A search cannot be interrupted, so an abort ends its worker too.
  stop();
  if (!signal?.aborted) failed.add(create);
  return null;
}

/** Searches in the shared worker. Null if there can be no worker here, if it fails, or as soon as the signal is aborted. */
export function searchInWorker(
  job: SearchJob,
  create?: CreateWorker,
  signal?: AbortSignal,
): Promise<SearchResult | null> {
  if (signal?.aborted || (!create && typeof Worker === "undefined")) return Promise.resolve(null);
  const answer = Promise.resolve(queue).then(() => runJob(job, create ?? createInlineWorker, signal));
  queue = answer;
  return new Promise((resolve) => {
    const leaveQueue = (): void => resolve(null);
    signal?.addEventListener("abort", leaveQueue);
    answer.then(resolve).finally(() => signal?.removeEventListener("abort", leaveQueue));
  });
}
