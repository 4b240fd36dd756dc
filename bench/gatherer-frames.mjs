// Runs 1,000 gatherers on an OccupancyGrid in Chromium: script time for each frame in a large world and a small one,
// then the memory of a long history and the time to seek in it.
//
//   node bench/gatherer-frames.mjs [ticks of history] [bot]
import { launchChromium } from "../test/support/chromium.mjs";
import { openPage } from "../test/support/page.mjs";

const [historyTicks = "10000", botName = "x-then-y"] = process.argv.slice(2);
const FRAMES = 200;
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
const nextFrame = () => new Promise(requestAnimationFrame);
const random = createRandom(1);
let match;
let key = 0;

function Board({ options }) {
  match = useMatch(gatherer, { options, seed: 1 });
  return <OccupancyGrid match={match} playAs={[]} />;
}

// The bot, the engine, chance and React all run here, so all of them count as the frame's script.
function tick() {
  let moved;
  flushSync(() => {
    const { action } = bot({ view: match.state });
    const { state } = match.play(action);
    if (gatherer.toAct(state) === "chance") match.play(gatherer.roll(state, random));
    moved = action.replace(/[SW]/g, "").length;
  });
  return moved;
}

window.bench = {
  async open(options) {
    flushSync(() => root.render(<Board key={key++} options={options} />));
    await nextFrame();
  },
  async run(frames, ticksEach) {
    let moved = 0;
    for (let frame = 0; frame < frames; frame++) {
      for (let count = 0; count < ticksEach; count++) moved += tick();
      await nextFrame();
    }
    return moved / frames / ticksEach;
  },
  // From the call to the end of the frame that draws it.
  async seek(count) {
    const times = [];
    for (let done = 0; done < count; done++) {
      // Just before a checkpoint, which is the longest replay.
      const step = Math.min(match.length, random.randrange(match.length) | 31);
      const start = performance.now();
      flushSync(() => match.seek(step));
      await nextFrame();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
  },
};`;

const worldOf = (side, trail) => ({
  width: side,
  height: side,
  gatherers: 1000,
  generators: 500,
  resources: 1000,
  rate: 50,
  trail,
});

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
  await call("run", 20, 1);
  const before = await metrics();
  const moving = await call("run", FRAMES, 1);
  const after = await metrics();
  const each = (name) => (1000 * (after[name] - before[name])) / FRAMES;
  return { script: each("ScriptDuration"), all: each("TaskDuration"), moving };
}

console.log(`Chromium ${browser.version()}, 1,000 gatherers moved by "${botName}", one tick a frame, no trail`);
const costs = { 100: [], 1000: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const side of [100, 1000]) costs[side].push(await frameCost(worldOf(side, false)));
}
const [small, large] = [100, 1000].map((side) => {
  const { script, all, moving } = costs[side].sort((a, b) => a.script - b.script)[ROUNDS >> 1];
  const figures = `${script.toFixed(2)} ms of script a frame (${all.toFixed(2)} ms with layout and paint)`;
  console.log(`  ${side} by ${side}: ${figures}, ${moving.toFixed(0)} moving`);
  return script;
});
console.log(`  large / small: ${(large / small).toFixed(2)}`);

await call("open", worldOf(1000, false));
const empty = await heapMegabytes();
const moving = await call("run", Math.ceil(historyTicks / 250), 250);
const full = await heapMegabytes();
console.log(`${historyTicks} ticks in the 1000 by 1000 world, ${moving.toFixed(0)} moving:`);
console.log(`  the page's heap is ${full.toFixed(1)} MB, of which the history is ${(full - empty).toFixed(1)} MB`);
const seeks = await call("seek", SEEKS);
console.log(
  `  a seek, drawn: median ${seeks[SEEKS >> 1].toFixed(1)} ms, worst of ${SEEKS} ${seeks.at(-1).toFixed(1)} ms`,
);

if (page.errors.length > 0) {
  console.error(page.errors.join("\n"));
  process.exitCode = 1;
}
await browser.close();
