import { getConfig } from "@testing-library/dom";

const POLL_MS = 20;

/** The clock that Vitest's and Jest's fake timers hang on the functions they replace. */
interface FakeClock {
  tickAsync(ms: number): Promise<unknown>;
}

/** Testing Library's hook for letting time pass; React Testing Library wraps it in `act`. */
interface TimeWrapper {
  unstable_advanceTimersWrapper(pass: () => Promise<unknown>): unknown;
}

async function within(pass: () => Promise<unknown>): Promise<void> {
  await (getConfig() as unknown as TimeWrapper).unstable_advanceTimersWrapper(pass);
}

/** Lets React finish what an event started. It waits on no timer, so fake ones cannot hang it. */
export function settle(): Promise<void> {
  return within(() => Promise.resolve());
}

/** Lets time pass until `isDone`: real time, or the fake clock's if one is installed. */
export async function waitUntil(isDone: () => boolean, timeoutMs: number, describe: () => string): Promise<void> {
  for (let waited = 0; !isDone(); waited += POLL_MS) {
    if (waited >= timeoutMs) throw new Error(`Waited ${timeoutMs} ms for ${describe()}.`);
    const { clock } = setTimeout as { clock?: FakeClock };
    await within(() => clock?.tickAsync(POLL_MS) ?? new Promise((resolve) => setTimeout(resolve, POLL_MS)));
  }
}
