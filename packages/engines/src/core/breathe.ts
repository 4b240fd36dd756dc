// Well under the 50 ms at which a browser calls a task long.
const SLICE_MS = 12;

/** Cuts long work into slices, so that a page stays live and a signal gets its chance to abort. */
export interface Breather {
  /** True when the slice is used up. */
  due(): boolean;
  /** Lets other tasks run, then starts a new slice. Rejects if the signal was aborted. */
  breathe(): Promise<void>;
}

export function createBreather(signal?: AbortSignal): Breather {
  let sliceEnd = performance.now() + SLICE_MS;
  return {
    due: () => performance.now() > sliceEnd,
    async breathe() {
      // A message, because timers are clamped to 4 ms, throttled in hidden tabs and faked in users' tests.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      port1.close();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    },
  };
}
