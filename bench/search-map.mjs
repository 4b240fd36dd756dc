// Drags the goal of two searches over a 100 by 100 maze in Chromium, beside a bare loop that searches and fills the same
// cells. Then moves the slider of a short trace and of a long one.
//
//   node bench/search-map.mjs
// The searches are breadth-first and A*. The time is the main thread's for a move, in a production build.
import { launchChromium } from "../test/support/chromium.mjs";
import { openPage, threadClockOf } from "../test/support/page.mjs";

const MOVES = 60;
const ROUNDS = 5;
const MOST_DRAG_RATIO = 3;
const MOST_SLIDER_RATIO = 1.25;

const SOURCE = `
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { createRandom } from "gridplay/engines";
import { traceSearch } from "gridplay/engines/gatherer";
import { SearchMap } from "gridplay/react";

const SIDE = 100;
const START = { x: 1, y: 1 };
const root = createRoot(document.getElementById("root"));
const inFrame = (work) => new Promise((resolve) => requestAnimationFrame(() => resolve(work())));
const show = (props) => flushSync(() => root.render(<SearchMap key={Math.random()} {...props} />));

/** Corridors one cell wide, dug depth first, with one wall in ten knocked through. */
function digMaze(random) {
  const cells = new Uint8Array(SIDE * SIDE).fill(4);
  const stack = [START];
  cells[START.y * SIDE + START.x] = 0;
  while (stack.length > 0) {
    const { x, y } = stack.at(-1);
    const ways = [[2, 0], [-2, 0], [0, 2], [0, -2]].map(([dx, dy]) => ({ x: x + dx, y: y + dy }))
      .filter((to) => to.x > 0 && to.y > 0 && to.x < SIDE - 1 && to.y < SIDE - 1);
    const fresh = ways.filter((to) => cells[to.y * SIDE + to.x]);
    const to = random.choice(fresh.length > 0 ? fresh : ways);
    if (fresh.length > 0 || random.random() < 0.1) cells[((y + to.y) * SIDE + x + to.x) / 2] = cells[to.y * SIDE + to.x] = 0;
    if (fresh.length > 0) stack.push(to);
    else stack.pop();
  }
  return cells;
}

const random = createRandom(1);
const maze = digMaze(random);
const grid = { data: maze, width: SIDE };
const goals = Array.from({ length: ${MOVES} }, () => ({ x: 51 + 2 * random.randrange(24), y: 51 + 2 * random.randrange(24) }));

/** Breadth-first search, or A* with a list for each f. It returns the cells that it visited. */
function bareSearch(to, isGuided) {
  const steps = new Int32Array(maze.length);
  const guess = (cell) => (isGuided ? Math.abs((cell % SIDE) - to.x) + Math.abs(Math.floor(cell / SIDE) - to.y) : 0);
  const [start, goal, visited, lists] = [START.y * SIDE + START.x, to.y * SIDE + to.x, [], []];
  steps[start] = 1;
  lists[1 + guess(start)] = [start];
  for (let f = 0; f < lists.length; f++) {
    while (lists[f]?.length) {
      const cell = lists[f].pop();
      if (steps[cell] + guess(cell) < f) continue;
      visited.push(cell);
      if (cell === goal) return visited;
      for (const offset of [1, SIDE, -1, -SIDE]) {
        const next = cell + offset;
        if (maze[next] || (steps[next] && steps[next] <= steps[cell] + 1)) continue;
        steps[next] = steps[cell] + 1;
        (lists[steps[next] + guess(next)] ??= []).push(next);
      }
    }
  }
}

let contexts;
function bareMove(to) {
  for (const [index, context] of contexts.entries()) {
    const scale = context.canvas.width / SIDE;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = "orange";
    for (const cell of bareSearch(to, index > 0)) context.fillRect((cell % SIDE) * scale, Math.floor(cell / SIDE) * scale, scale, scale);
  }
}

let box;
function point(type, { x, y }) {
  const place = { clientX: box.left + ((x + 0.5) * box.width) / SIDE, clientY: box.top + ((y + 0.5) * box.height) / SIDE };
  const event = new PointerEvent(type, { ...place, bubbles: true, isPrimary: true, buttons: 1, pointerType: "mouse" });
  flushSync(() => document.querySelector("[role=grid]").dispatchEvent(event));
}

function slide(step) {
  const slider = document.querySelector("input[type=range]");
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(slider, step(Number(slider.max)));
  flushSync(() => slider.dispatchEvent(new Event("input", { bubbles: true })));
}

const moves = {
  bare: (index) => bareMove(goals[index]),
  drag: (index) => point("pointermove", goals[index]),
  // From one end to the other in thirty moves, and back.
  slider: (index) => slide((last) => Math.round((last * (0.5 + Math.abs(index - ${MOVES / 2}))) / ${MOVES / 2 + 1})),
};

window.bench = {
  async showMaze() {
    show({ grid, from: START, to: { x: 97, y: 97 }, algorithms: ["breadth-first", "a-star"] });
    await inFrame(() => {});
    await inFrame(() => {});
    contexts = [...document.querySelectorAll("#root canvas")].map(({ width, height }, index) => {
      const canvas = Object.assign(document.body.appendChild(document.createElement("canvas")), { width, height });
      canvas.style.cssText = "position: fixed; bottom: 0; width: 50px; right: " + 50 * index + "px";
      return canvas.getContext("2d");
    });
    box = document.querySelector("[role=grid]").getBoundingClientRect();
    point("pointerdown", { x: 97, y: 97 });
  },
  /** How many cells each visited for the last goal. */
  visited: () => ({
    shown: [...document.querySelectorAll("[data-algorithm]")].map((pane) => Number(/([\\d,]+) visited/.exec(pane.innerText)[1].replace(",", ""))),
    bare: [false, true].map((isGuided) => bareSearch(goals.at(-1), isGuided).length),
  }),
  /** An open map, with its goal at the cell that breadth-first search visits at that step. */
  showTrace(side, steps) {
    const open = { data: new Uint8Array(side * side), width: side };
    const { expanded } = traceSearch(open, START, { x: side - 1, y: side - 1 }, { algorithm: "breadth-first" });
    const { x, y } = expanded[steps - 1];
    show({ grid: open, from: START, to: { x, y }, algorithms: ["breadth-first"] });
    return Number(document.querySelector("input[type=range]").max);
  },
  async run(name) {
    for (let index = 0; index < ${MOVES}; index++) {
      await inFrame(() => moves[name](index));
      await inFrame(() => {});
    }
  },
};`;

const browser = await launchChromium();
const page = await openPage(browser, SOURCE, { production: true, viewport: { width: 1280, height: 800 } });
const call = (name, ...args) => page.evaluate(([method, given]) => window.bench[method](...given), [name, args]);
const busy = await threadClockOf(page);
const failures = [];

async function measure(name) {
  const before = await busy();
  await call("run", name);
  return (1000 * ((await busy()) - before)) / MOVES;
}

/** The first round only warms up. */
async function compare(title, measureOurs, measureBase, most) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const [base, ours] = [await measureBase(), await measureOurs()];
    if (round > 0) rounds.push({ base, ours, ratio: ours / base });
  }
  const { base, ours, ratio } = rounds.sort((one, other) => one.ratio - other.ratio)[ROUNDS >> 1];
  console.log(`  ${title}: ${ours.toFixed(1)} ms against ${base.toFixed(1)} ms, ratio ${ratio.toFixed(2)}`);
  if (ratio > most) failures.push(`${title} misses the target of ${most}.`);
}

const sliderOn = (side, steps) => async () => {
  if ((await call("showTrace", side, steps)) !== steps) failures.push(`The trace does not have ${steps} steps.`);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return measure("slider");
};

console.log(`Chromium ${browser.version()}, main-thread time for each move, median of ${ROUNDS} rounds`);
await call("showMaze");
await compare(
  "The goal, against the bare loop",
  () => measure("drag"),
  () => measure("bare"),
  MOST_DRAG_RATIO,
);
const { shown, bare } = await call("visited");
console.log(`    For the last goal it visited ${shown.join(" and ")} cells, and the bare loop ${bare.join(" and ")}`);
// They break ties differently.
if (shown.some((count, index) => Math.abs(count / bare[index] - 1) > 0.05))
  failures.push("They do not do the same work.");

const long = sliderOn(320, 100_000);
await compare("100,000 steps, against 1,000 on the same map", long, sliderOn(320, 1000), MOST_SLIDER_RATIO);
await compare("100,000 steps, against 1,000 on a map of 32 by 32", long, sliderOn(32, 1000), MOST_SLIDER_RATIO);

failures.push(...page.errors);
if (failures.length > 0) {
  console.error(failures.join("\n"));
  process.exitCode = 1;
}
await browser.close();
