// Runs 1,000 gatherers on an OccupancyGrid in Chromium: script time for each frame in a large world and a small one,
// then the memory of a long history and the time to seek in it.
//
//   node bench/gatherer-frames.mjs [ticks of history] [bot]
// Each frame of a production build plays one tick, with no trail. Script time covers the bot, the engine, React and the canvas calls.
// The bots that search are slower at this size than the default one.
import { launchChromium } from "../test/support/chromium.mjs";
import { openPage } from "../test/support/page.mjs";

const [historyTicks = "10000", botName = "x-then-y"] = process.argv.slice(2);
const FRAMES = 150;
const ROUNDS = 3;
const SEEKS = 40;

const SOURCE = `
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { createRandom } from "gridplay/engines";
import { gatherer, gathererBot } from "gridplay/engines/gatherer";
import { OccupancyGrid, useMatch } from "gridplay/react";

const root = createRoot(document.getElementById("root"));
const bot = gathererBot(${JSON.stringify(botName)});
const random = createRandom(1);
let match;
let key = 0;

function Board({ options }) {
  match = useMatch(gatherer, { options, seed: 1 });
  return <OccupancyGrid match={match} playAs={[]} />;
}

// The work is done in a frame's callback itself: Chromium leaves the continuation of a promise out of script time.
// React has then asked for the next frame, so the board has drawn by the time that one ends.
function inFrame(work) {
  return new Promise((resolve) => requestAnimationFrame(() => resolve(flushSync(work))));
}

function playTicks(count) {
  let { state } = match;
  let moved = 0;
  for (let tick = 0; tick < count; tick++) {
    const { action, ...reasoning } = bot({ view: state });
    moved += action.replace(/[SW]/g, "").length;
    state = match.play(action, reasoning).state;
    if (gatherer.toAct(state) === "chance") state = match.play(gatherer.roll(state, random)).state;
  }
  return moved;
}

window.bench = {
  open: (options) => inFrame(() => root.render(<Board key={key++} options={options} />)),
  async run(frames, ticksEach) {
    let moved = 0;
    for (let frame = 0; frame < frames; frame++) moved += await inFrame(() => playTicks(ticksEach));
    return moved / frames / ticksEach;
  },
  async seek() {
    const start = performance.now();
    // Just before a checkpoint, which is the longest replay.
    flushSync(() => match.seek(random.randrange(match.length) | 31));
    await inFrame(() => {});
    return performance.now() - start;
  },
};`;

/** 400 generators with rates that differ, so that there is always a resource and every gatherer keeps moving. */
function worldOf(side) {
  const place = (index) => Math.floor(((index + 0.5) * side) / 20);
  const generator = (_, index) => ({ x: place(index % 20), y: place(Math.floor(index / 20)), rate: 20 + (index % 41) });
  const generators = Array.from({ length: 400 }, generator);
  return { width: side, height: side, gatherers: 1000, generators, resources: 1000, trail: false };
}

const browser = await launchChromium();
const page = await openPage(browser, SOURCE, { production: true, viewport: { width: 1280, height: 800 } });
const session = await page.context().newCDPSession(page);
// Thread time, so that other work on the machine does not count.
await session.send("Performance.enable", { timeDomain: "threadTicks" });

const call = (name, ...args) => page.evaluate(([method, given]) => window.bench[method](...given), [name, args]);

async function metrics() {
  const { metrics: all } = await session.send("Performance.getMetrics");
  return Object.fromEntries(all.map(({ name, value }) => [name, value]));
}

async function heapMegabytes() {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize = 0 } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

async function frameCost(options) {
  await call("open", options);
  await call("run", 30, 1);
  const before = await metrics();
  const moving = await call("run", FRAMES, 1);
  const after = await metrics();
  const each = (name) => (1000 * (after[name] - before[name])) / FRAMES;
  return { script: each("ScriptDuration"), all: each("TaskDuration"), moving };
}

console.log(`Chromium ${browser.version()}, 1,000 gatherers moved by "${botName}", one tick a frame, no trail`);
const costs = { 100: [], 1000: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const side of [100, 1000]) costs[side].push(await frameCost(worldOf(side)));
}
const [small, large] = [100, 1000].map((side) => {
  const { script, all, moving } = costs[side].sort((a, b) => a.script - b.script)[ROUNDS >> 1];
  const figures = `${script.toFixed(2)} ms of script a frame (${all.toFixed(2)} ms with layout and paint)`;
  console.log(`  ${side} by ${side}: ${figures}, ${moving.toFixed(0)} moving`);
  return script;
});
console.log(`  large / small: ${(large / small).toFixed(2)}`);

await call("open", worldOf(1000));
const empty = await heapMegabytes();
const moving = await call("run", Math.ceil(historyTicks / 250), 250);
const full = await heapMegabytes();
console.log(`${historyTicks} ticks in the 1000 by 1000 world, ${moving.toFixed(0)} moving:`);
console.log(`  the page's heap is ${full.toFixed(1)} MB, of which the history is ${(full - empty).toFixed(1)} MB`);
const seeks = { "by the clock": [], "of the main thread": [] };
for (let count = 0; count < SEEKS; count++) {
  const before = await metrics();
  seeks["by the clock"].push(await call("seek"));
  seeks["of the main thread"].push(1000 * ((await metrics()).TaskDuration - before.TaskDuration));
}
for (const [name, times] of Object.entries(seeks)) {
  const [median, worst] = [times.sort((a, b) => a - b)[SEEKS >> 1], times.at(-1)].map((ms) => ms.toFixed(1));
  console.log(`  a seek, drawn, ${name}: median ${median} ms, worst of ${SEEKS} ${worst} ms`);
}

if (page.errors.length > 0) {
  console.error(page.errors.join("\n"));
  process.exitCode = 1;
}
await browser.close();
