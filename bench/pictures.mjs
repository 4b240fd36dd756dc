// Mounts 100 thumbnails in Chromium: as Pictures, as boards, and with the peers that are named.
//
//   node bench/pictures.mjs [--baseline <a built checkout of gridplay 1.0.0>] [--peer <folder in which react-chessboard is installed>]
// Each is 120 pixels wide, in a production build. The figure is the main thread's time until all are painted, as the median of
// rounds that alternate between the cases.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { root } from "../scripts/run.mjs";
import { launchChromium } from "../test/support/chromium.mjs";

const COUNT = 100;
const ROUNDS = 5;
const { baseline, peer } = parseArgs({ options: { baseline: { type: "string" }, peer: { type: "string" } } }).values;

const quoridor = (names, element) => `
  import { createMatch } from "gridplay/engines";
  import { quoridor } from "gridplay/engines/quoridor";
  import { ${names} } from "gridplay/react/quoridor";
  const opening = createMatch(quoridor, { options: { rules: "official" }, actions: "e2 e8 e3 e7 d3h c6h e6v f3h".split(" ") }).state;
  const states = quoridor.actions(opening).map((move) => quoridor.apply(opening, move).state);
  const thumbnail = (index) => { const state = states[index]; return ${element}; };`;

const CHESS = `
  import { Chessboard } from "react-chessboard";
  const thumbnail = (index) => <Chessboard options={{ id: "board" + index, allowDragging: false }} />;`;

const CASES = [
  ["Picture", root, quoridor("Picture", "<Picture state={state} />")],
  ["Controlled with Board", root, quoridor("Controlled, Board", "<Controlled state={state}><Board /></Controlled>")],
  ["1.0.0's Root with Board", baseline, quoridor("Root, Board", "<Root state={state}><Board /></Root>")],
  ["react-chessboard", peer, CHESS],
  ["Picture, no coordinates", root, quoridor("Picture", "<Picture state={state} showCoordinates={false} />")],
  [
    "1.0.0's, no coordinates",
    baseline,
    quoridor("Root, Board", "<Root state={state} showCoordinates={false}><Board /></Root>"),
  ],
].filter(([, folder]) => folder);

const HARNESS = `
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";
  const root = createRoot(document.querySelector("main"));
  const nextFrame = () => new Promise(requestAnimationFrame);
  window.show = async (count) => {
    flushSync(() => root.render(Array.from({ length: count }, (_, index) => <div key={index}>{thumbnail(index)}</div>)));
    await nextFrame();
    await nextFrame();
  };`;

async function bundle(folder, source) {
  const { outputFiles } = await build({
    stdin: { contents: source + HARNESS, loader: "jsx", resolveDir: resolve(folder) },
    // No tsconfig, so that a name resolves to the built package. All share one React.
    tsconfigRaw: {},
    alias: { react: `${root}node_modules/react`, "react-dom": `${root}node_modules/react-dom` },
    define: { "process.env.NODE_ENV": '"production"' },
    jsx: "automatic",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

const browser = await launchChromium();

/** Returns what mounts the thumbnails once, and tells the main thread's time until they are painted. */
async function open(script) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1280 } });
  await page.setContent('<!doctype html><main style="display: grid; grid-template-columns: repeat(10, 120px)"></main>');
  await page.addScriptTag({ content: script });
  const session = await page.context().newCDPSession(page);
  // Thread time, so that other work on the machine does not count.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  return async () => {
    await session.send("HeapProfiler.collectGarbage");
    const before = await busy();
    await page.evaluate((count) => window.show(count), COUNT);
    const ms = 1000 * ((await busy()) - before);
    const elements = await page.evaluate(() => document.querySelectorAll("main > div *").length);
    await page.evaluate(() => window.show(0));
    return { ms, elements };
  };
}

const runs = [];
for (const [name, folder, source] of CASES) {
  runs.push({ name, mount: await open(await bundle(folder, source)), mounts: [] });
}
for (let round = 0; round < ROUNDS; round++) for (const { mount, mounts } of runs) mounts.push(await mount());

const median = ({ mounts }) => mounts.map(({ ms }) => ms).sort((one, other) => one - other)[ROUNDS >> 1];
console.log(`Chromium ${browser.version()}, main-thread time to mount ${COUNT}, over ${ROUNDS} rounds`);
console.table(
  runs.map((run) => ({
    name: run.name,
    "elements each": Math.round(run.mounts[0].elements / COUNT),
    "first, ms": Math.round(run.mounts[0].ms),
    "median, ms": Math.round(median(run)),
    "to Picture": Number((median(run) / median(runs[0])).toFixed(1)),
  })),
);
await browser.close();
