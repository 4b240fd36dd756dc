// A check in the page beside the command's, for a correct solution of each exercise. It needs a build.
//   node bench/python-page.mjs [rounds]
// The command's time includes its start. The page's first check includes loading Pyodide, from the same machine.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { starterFiles } from "gridplay/check";
import { root } from "../scripts/run.mjs";
import { launchChromium } from "../test/support/chromium.mjs";
import { serveApp, visit } from "../test/support/exercise.mjs";

const ROUNDS = Number(process.argv[2] ?? 5);
const median = (numbers) => numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length / 2)];

function commandMs(game, path) {
  const began = performance.now();
  const { status } = spawnSync(process.execPath, [join(root, "dist/cli/src/bin.js"), "check", game, path]);
  if (status !== 0) throw new Error(`The command finds a fault in ${path}.`);
  return performance.now() - began;
}

/** Runs in the page. Times are from the click. The longest task is 0 if none reached 50 ms, the least that a browser reports. */
async function timeCheck() {
  const tasks = [0];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: "longtask",
  });
  const until = async (isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  };
  const results = () => document.querySelectorAll("li[data-rule][data-status]").length;
  const before = window.reports.length;
  const began = performance.now();
  document.querySelector('[data-command="check"]').click();
  await Promise.resolve();
  const first = await until(results);
  const whole = await until(() => window.reports.length > before);
  await new Promise((resolve) => setTimeout(resolve, 200));
  if (!window.reports.at(-1).passed) throw new Error("The page finds a fault.");
  return { first, whole, task: Math.max(...tasks) };
}

const [browser, app] = await Promise.all([launchChromium(), serveApp({ production: true })]);
const rows = {};
for (const game of ["quoridor", "santa", "gatherer", "battle", "botclean"]) {
  const name = Object.keys(starterFiles(game)).find((each) =>
    /^(Quoridor|santaclaus|A2_sol|mission06|bot)\.py$/.test(each),
  );
  const path = join(root, "packages/check/src/test-support/solutions", game, "plain", name);
  const { page } = await visit(browser, app.urlFor({ game, defaultCode: readFileSync(path, "utf8") }));
  const cold = await page.evaluate(timeCheck);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push({ command: commandMs(game, path), ...(await page.evaluate(timeCheck)) });
  await page.close();
  const [whole, command] = ["whole", "command"].map((key) => median(rounds.map((round) => round[key])));
  const most = (key) => Math.round(Math.max(...rounds.map((round) => round[key])));
  rows[game] = {
    "first check, ms": Math.round(cold.whole),
    "warm, ms": Math.round(whole),
    "command, ms": Math.round(command),
    ratio: Number((whole / command).toFixed(2)),
    "first result, ms": most("first"),
    "longest task, ms": most("task"),
    "in the first check": Math.round(cold.task),
  };
}
console.table(rows);
await Promise.all([browser.close(), app.close()]);
