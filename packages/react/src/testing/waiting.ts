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

/**
 * Lets React finish what a render or an event started. With no `act`, as in a built Storybook, its effects come in a
 * later task. Fake timers would hang that wait, and where they are used there is an `act`.
 */
export function settle(): Promise<void> {
  return within(() => (fakeClock() ? Promise.resolve() : sleep(0)));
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
