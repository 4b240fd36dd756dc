// Sends a 2048 by 2048 ROS message to an OccupancyGrid ten times a second in Chromium, beside a bare loop that colours
// the same cells and calls putImageData. Then opens a 4096 by 4096 one.
//
//   node bench/occupancy-grid.mjs
// The time is the main thread's for a message, in a production build. It fails if a message moves the user's zoom.
import { launchChromium } from "../test/support/chromium.mjs";
import { openPage, threadClockOf } from "../test/support/page.mjs";

const MESSAGES = 20;
const ROUNDS = 3;
const MOST_RATIO = 3;

const SOURCE = `
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { createRandom } from "gridplay/engines";
import { OccupancyGrid } from "gridplay/react";

const root = createRoot(document.getElementById("root"));
const bare = document.body.appendChild(document.createElement("canvas"));
bare.style.cssText = "position: fixed; top: 0; right: 0; width: 100px";
const greys = Uint32Array.from({ length: 256 }, (_, byte) => 0xff000000 + 0x010101 * (byte > 100 ? 128 : 255 - 2 * byte));
let side, buffers, image;
let sent = 0;

/** Rooms with walls, an unknown margin, and noise in a tenth of the floor. */
function cellsOf(seed) {
  const random = createRandom(seed);
  return new Int8Array(side * side).map((_, at) => {
    const [x, y] = [at % side, Math.floor(at / side)];
    if (Math.hypot(x - side / 2, y - side / 2) > side / 2) return -1;
    return (x + seed) % 97 === 0 || y % 89 === 0 ? 100 : random.random() < 0.1 ? random.randrange(60) : 0;
  });
}

const draw = {
  board(data) {
    const origin = { position: { x: -50, y: -50, z: 0 }, orientation: { x: 0, y: 0, z: 0, w: 1 } };
    const message = { info: { width: side, height: side, resolution: 0.05, origin }, data };
    flushSync(() => root.render(<OccupancyGrid grid={message} />));
  },
  bare(data) {
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < data.length; at++) pixels[at] = greys[data[at] & 255];
    bare.getContext("2d").putImageData(image, 0, 0);
  },
};

const inFrame = (work) => new Promise((resolve) => requestAnimationFrame(() => resolve(work())));

window.bench = {
  prepare(newSide, kind) {
    side = bare.width = bare.height = newSide;
    image = new ImageData(side, side);
    buffers = [1, 2].map(cellsOf).map((cells) => (kind === "Array" ? JSON.parse("[" + cells + "]") : cells));
  },
  async run(name, count) {
    const start = performance.now();
    for (let index = 1; index <= count; index++) {
      await inFrame(() => draw[name](buffers[sent++ % 2]));
      await inFrame(() => {});
      await new Promise((resolve) => setTimeout(resolve, start + 100 * index - performance.now()));
    }
    return (1000 * count) / (performance.now() - start);
  },
  // The cursor's box is a cell's place and size in the view.
  view: () => document.querySelector("[data-cursor]").style.cssText,
  colors() {
    const canvas = document.querySelector("#root canvas");
    return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  },
};`;

const browser = await launchChromium();
const failures = [];

/** A page of its own for each case, as an app gets one kind of array. */
async function open(side, kind) {
  const page = await openPage(browser, SOURCE, { production: true, viewport: { width: 1280, height: 800 } });
  const call = (name, ...args) => page.evaluate(([method, given]) => window.bench[method](...given), [name, args]);
  const busy = await threadClockOf(page);
  async function measure(name, count) {
    const before = await busy();
    const rate = await call("run", name, count);
    return { ms: (1000 * ((await busy()) - before)) / count, rate };
  }
  await call("prepare", side, kind);
  return { page, call, measure };
}

console.log(
  `Chromium ${browser.version()}, main-thread time for each 2048 by 2048 message, median of ${ROUNDS} rounds`,
);
for (const kind of ["Int8Array", "Array"]) {
  const { page, call, measure } = await open(2048, kind);
  for (const name of ["bare", "board"]) await call("run", name, 5);
  for (const zoom of [1, 2, 4, 8]) {
    if (zoom > 1) await page.getByRole("button", { name: "Zoom in" }).click();
    const view = await call("view");
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const [bare, board] = [await measure("bare", MESSAGES), await measure("board", MESSAGES)];
      rounds.push({ bare, board, ratio: board.ms / bare.ms });
    }
    const { bare, board, ratio } = rounds.sort((one, other) => one.ratio - other.ratio)[ROUNDS >> 1];
    const isKept = view === (await call("view"));
    const times = `${board.ms.toFixed(1)} ms against ${bare.ms.toFixed(1)} ms, ratio ${ratio.toFixed(2)}`;
    console.log(
      `  ${kind}, zoom ${zoom}: ${times}, ${board.rate.toFixed(1)} a second, view ${isKept ? "kept" : "lost"}`,
    );
    if (!isKept || ratio > MOST_RATIO) failures.push(`${kind} at zoom ${zoom} misses the target.`);
  }
  failures.push(...page.errors);
  await page.close();
}

const { page, call, measure } = await open(4096, "Int8Array");
const { ms } = await measure("board", 1);
const colors = await call("colors");
console.log(`4096 by 4096 opens in ${ms.toFixed(0)} ms, and shows ${colors} colours`);
if (colors < 3) failures.push("4096 by 4096 is not drawn.");
failures.push(...page.errors);

if (failures.length > 0) {
  console.error(failures.join("\n"));
  process.exitCode = 1;
}
await browser.close();
