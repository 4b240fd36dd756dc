// Opening a fault's trace beside a warm check of the same file, for a wrong solution of each exercise.
//   node bench/python-trace.mjs [rounds]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/run.mjs";
import { launchChromium } from "../test/support/chromium.mjs";
import { serveApp, visit } from "../test/support/exercise.mjs";

const ROUNDS = Number(process.argv[2] ?? 5);
const median = (numbers) => numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length / 2)];

/** Each is a game, its file, and the text that is replaced to make the fault. */
const FAULTS = {
  quoridor: ["quoridor", "Quoridor.py", "grid[y][x] = True", "grid[y][x - 1] = True"],
  "quoridor, a long call": ["quoridor", "Quoridor.py", " or not self._can_reach_goal(2)", ""],
  santa: ["santa", "santaclaus.py", "self.turn % 5 == 0", "self.turn % 5 == 1"],
  gatherer: ["gatherer", "A2_sol.py", "occ_grid.set_cell(grid, newPosition, occ_grid.GATHERER)", "pass"],
  battle: ["battle", "mission06.py", "get_intelligence() * 2", "get_intelligence() * 3"],
  botclean: ["botclean", "bot.py", 'print("UP")', 'print("DOWN")'],
};

/** Runs in the page. The longest task is 0 if none reached 50 ms, the least that a browser reports. */
async function timeRound() {
  const tasks = [0];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration)));
  observer.observe({ type: "longtask" });
  const find = (selector) => document.querySelector(selector);
  async function timeClick(selector, isDone) {
    const began = performance.now();
    find(selector).click();
    do await new Promise(requestAnimationFrame);
    while (!isDone());
    return performance.now() - began;
  }
  const before = window.reports.length;
  const check = await timeClick('[data-command="check"]', () => window.reports.length > before);
  const fault = await timeClick('[data-status="failed"] > button', () =>
    find('[data-command="trace"]:not([aria-disabled])'),
  );
  const trace = await timeClick('[data-command="trace"]', () => find(".gp-py-moment"));
  for (let step = 0; step < 30; step++) await timeClick('[data-command="step"]', () => true);
  await new Promise((resolve) => setTimeout(resolve, 200));
  observer.disconnect();
  return { check, fault, trace, task: Math.max(...tasks), steps: Number(find(".gp-py-trace [type=range]").max) + 1 };
}

const [browser, app] = await Promise.all([launchChromium(), serveApp({ production: true })]);
const rows = {};
for (const [name, [game, file, right, wrong]] of Object.entries(FAULTS)) {
  const code = readFileSync(join(root, "packages/check/src/test-support/solutions", game, "plain", file), "utf8");
  const { page } = await visit(browser, app.urlFor({ game, defaultCode: code.replace(right, wrong) }));
  const cold = await page.evaluate(timeRound);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await page.evaluate(timeRound));
  await page.close();
  const [check, fault, trace] = ["check", "fault", "trace"].map((key) => median(rounds.map((round) => round[key])));
  rows[name] = {
    steps: cold.steps,
    "warm check, ms": Math.round(check),
    "fault, ms": Math.round(fault),
    "trace, ms": Math.round(trace),
    "both, to the check": Number(((fault + trace) / check).toFixed(2)),
    "longest task, ms": Math.round(Math.max(...rounds.map(({ task }) => task))),
    "in the first round": Math.round(cold.task),
  };
}
console.table(rows);
await Promise.all([browser.close(), app.close()]);
