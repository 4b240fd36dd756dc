import { runInNewContext } from "node:vm";
import { analyse, quoridorBot } from "gridplay/engines/quoridor";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { official, turnOf } from "../test-support/games.ts";
import { WORKER_SOURCE } from "./worker-source.generated.ts";

const WIN_IN_ONE = official("/ / e8 a2 / 9 9 / 1");

/** Stands in for a Web Worker. It runs the inlined script, when the test says so. */
class ManualWorker extends EventTarget {
  jobs = [];
  terminate = vi.fn();
  postMessage(job) {
    this.jobs.push(structuredClone(job));
  }
  answer() {
    const postMessage = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
    const scope = { WorkerGlobalScope: Object, performance, postMessage };
    runInNewContext(WORKER_SOURCE, scope);
    scope.onmessage({ data: this.jobs.at(-1) });
  }
}

let workers;
let createWorker;
const settle = () => vi.advanceTimersByTimeAsync(0);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  workers = [];
  createWorker = () => workers[workers.push(new ManualWorker()) - 1];
});

afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

it("bots and analyses take turns in one worker, which ends when it has long been idle", async () => {
  const move = quoridorBot("strong", { createWorker })(turnOf(WIN_IN_ONE));
  const hint = analyse(WIN_IN_ONE, { createWorker });
  await settle();
  expect(workers[0].jobs).toHaveLength(1);
  workers[0].answer();
  await settle();
  workers[0].answer();
  expect([(await move).action, (await hint).action, workers.length]).toEqual(["e9", "e9", 1]);
  expect(workers[0].terminate).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(workers[0].terminate).toHaveBeenCalled();
});

it("an abort takes a job out of the queue, or ends the worker that runs it", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const [first, second, third] = [running.signal, waiting.signal, undefined].map((signal) =>
    analyse(WIN_IN_ONE, { createWorker, signal }),
  );
  await settle();
  waiting.abort(new Error("second"));
  await expect(second).rejects.toThrow("second");
  expect(workers[0].terminate).not.toHaveBeenCalled();
  running.abort(new Error("first"));
  await expect(first).rejects.toThrow("first");
  await settle();
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[1].answer();
  expect((await third).action).toBe("e9");
});

it.each([
  ["fails to load", () => workers[0].dispatchEvent(new Event("error"))],
  ["never answers", () => vi.runAllTimers()],
])("after a worker that %s, the calling thread searches", async (_, fail) => {
  const analysis = analyse(WIN_IN_ONE, { createWorker });
  await settle();
  fail();
  expect((await analysis).action).toBe("e9");
  expect((await analyse(WIN_IN_ONE, { createWorker })).action).toBe("e9");
  expect(workers).toHaveLength(1);
});

it("it does too where making a worker throws", async () => {
  const forbidden = () => {
    throw new Error("Workers are forbidden here.");
  };
  expect((await analyse(WIN_IN_ONE, { createWorker: forbidden })).action).toBe("e9");
});
