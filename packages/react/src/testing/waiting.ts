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

const fakeClock = (): FakeClock | undefined => (setTimeout as { clock?: FakeClock }).clock;
const sleep = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

// A hidden tab paints no frame.
const LONGEST_FRAME_MS = 250;

/** With no `act` to flush them, as in a built Storybook, React runs its effects in a task after the next paint. */
async function afterEffects(): Promise<void> {
  const isActing = (globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean }).IS_REACT_ACT_ENVIRONMENT;
  if (!isActing && typeof requestAnimationFrame === "function") {
    await Promise.race([new Promise((resolve) => requestAnimationFrame(resolve)), sleep(LONGEST_FRAME_MS)]);
  }
  await sleep(0);
}

/** Lets React finish what a render or an event started. Fake timers would hang a real wait, and come with an `act`. */
export function settle(): Promise<void> {
  return within(() => (fakeClock() ? Promise.resolve() : afterEffects()));
}

/** Whether fake timers are installed, under which waiting costs no real time. */
export function isTimeFake(): boolean {
  return !!fakeClock();
}

/** Lets time pass until `isDone`: real time, or the fake clock's if one is installed. */
export async function waitUntil(isDone: () => boolean, timeoutMs: number, describe: () => string): Promise<void> {
  for (let waited = 0; !isDone(); waited += POLL_MS) {
    if (waited >= timeoutMs) throw new Error(`Waited ${timeoutMs} ms for ${describe()}.`);
    await within(() => fakeClock()?.tickAsync(POLL_MS) ?? sleep(POLL_MS));
  }
}
