// How closely `search` keeps to its time, and whether a page stalls while "strong" thinks.
//   node bench/quoridor-clock.mjs
import { readFileSync } from "node:fs";
import { parseRecord, replay } from "gridplay/engines";
import { quoridor, search } from "gridplay/engines/quoridor";
import { launchChromium } from "../test/support/chromium.mjs";
import { openPage } from "../test/support/page.mjs";

const record = parseRecord(readFileSync(new URL("../test/records/quoridor.json", import.meta.url)));
const states = [
  ...[0, 6, 12, 18].map((step) => replay(quoridor, record, step)),
  quoridor.start({ width: 13, height: 13 }),
  quoridor.start({ rules: "official", players: 4 }),
];

for (const timeMs of [500, 100, 50]) {
  const runs = states.map((state) => {
    const started = performance.now();
    const { depth, nodes } = search(state, { timeMs });
    return { ms: performance.now() - started, depth, nodes };
  });
  const times = runs.map(({ ms }) => ms);
  const range = `${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)} ms`;
  console.log(
    `search at ${timeMs} ms: ${range}; depths ${runs.map(({ depth }) => depth).join(" ")}; ${runs[1].nodes} nodes in the second`,
  );
}

const PAGE = `
  import { playMatch } from "gridplay/engines";
  import { quoridor, quoridorBot } from "gridplay/engines/quoridor";
  window.measure = async (withWorker) => {
    if (!withWorker) window.Worker = undefined;
    const tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    const pause = () => new Promise((resolve) => setTimeout(resolve, 200));
    await pause();
    const seats = { 1: quoridorBot("strong"), 2: quoridorBot("strong") };
    await playMatch(quoridor, { options: { rules: "official" }, seed: 1, seats, maxSteps: 10 });
    await pause();
    const thinking = tasks.splice(0);
    performance.mark("thought");
    for (const end = performance.now() + 80; performance.now() < end; );
    await pause();
    return { thinking, seesLongTasks: tasks.length > 0 };
  };`;

/** The CPU time of the page's longest task but the deliberate one. Unlike the clock, it does not count other programs. */
function longestTaskCpu(trace) {
  const { traceEvents } = JSON.parse(trace);
  const mark = traceEvents.find(({ name }) => name === "thought");
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === "RunTask" && pid === mark.pid && tid === mark.tid);
  return Math.max(...tasks.filter(({ ts, dur }) => ts + dur < mark.ts).map(({ tdur = 0 }) => tdur)) / 1000;
}

const browser = await launchChromium();
try {
  for (const withWorker of [true, false]) {
    const page = await openPage(browser, PAGE, { production: true });
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
    const { thinking, seesLongTasks } = await page.evaluate((flag) => window.measure(flag), withWorker);
    if (!seesLongTasks) throw new Error("The page did not report a deliberate 80 ms task, so its count means nothing.");
    console.log(
      `Tasks over 50 ms in 10 moves ${withWorker ? "with" : "without"} a worker: ${thinking.length} ${thinking.join(" ")}`,
    );
    console.log(`  The longest took ${longestTaskCpu(await browser.stopTracing()).toFixed(1)} ms of CPU time.`);
    await page.close();
  }
} finally {
  await browser.close();
}
