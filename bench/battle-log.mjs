// BattleLog in Chromium: the rows in the DOM, and what one more turn costs, at 1,000 lines and at 100,000.
//   node bench/battle-log.mjs
// Both logs get the same turns, in alternation. A turn's time is the page's CPU time for the rules, React, style and layout.
import { launchChromium } from "../test/support/chromium.mjs";
import { openPage } from "../test/support/page.mjs";

const SIZES = [1000, 100_000];
const BATCHES = 15;
const TURNS_A_BATCH = 20;
const MOST_ROWS = 200;

const source = (lines, filter) => `
  import { createMatch } from "gridplay/engines";
  import { battle } from "gridplay/engines/battle";
  import { BattleLog, useMatch } from "gridplay/react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";

  const team = Array(4).fill("Necromancer");
  const store = createMatch(battle, { options: { teamA: team, teamB: team, maxRounds: 50000 }, seed: 1 });
  while (store.eventCountAt(store.step) < ${lines}) store.play(store.roll());
  const record = store.record();
  let match;
  function Page() {
    match = useMatch(battle, { record, autoPlay: false });
    return <BattleLog match={match} defaultFilter={${JSON.stringify(filter)}} />;
  }
  flushSync(() => createRoot(document.getElementById("root")).render(<Page />));

  const turns = Array.from({ length: ${TURNS_A_BATCH} }, () => {
    const action = store.roll();
    store.play(action);
    return action;
  });
  window.append = () => {
    for (const action of turns) {
      flushSync(() => match.play(action));
      document.body.offsetHeight;
    }
  };
  window.takeBack = () => flushSync(() => match.seek(record.actions.length));`;

/** Opens a log, and gives a function that measures a turn's rules, React, style and layout, in ms of the page's CPU. */
async function openLog(browser, lines, filter) {
  const page = await openPage(browser, source(lines, filter), { production: true });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function clock() {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  }
  async function measure() {
    await page.evaluate(() => window.takeBack());
    const start = await clock();
    await page.evaluate(() => window.append());
    return ((await clock()) - start) / TURNS_A_BATCH;
  }
  return { lines, page, measure, times: [] };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const browser = await launchChromium();
try {
  for (const filter of [undefined, "A1"]) {
    const runs = [];
    for (const lines of SIZES) runs.push(await openLog(browser, lines, filter));
    // The sizes take turns, so that a busy moment on the machine falls on both.
    for (let batch = 0; batch < BATCHES; batch++) {
      for (const { measure, times } of runs) times.push(await measure());
    }
    console.log(filter ? "filtered by one member" : "every line");
    for (const { lines, page, times } of runs) {
      const rows = await page.locator('[role="listbox"] [role="option"]').count();
      console.log(
        `  ${String(lines).padStart(6)} lines  ${rows} rows in the DOM  ${median(times).toFixed(2)} ms a turn`,
      );
      if (rows >= MOST_ROWS || page.errors.length > 0) process.exitCode = 1;
      await page.close();
    }
    console.log(`  ratio ${(median(runs[1].times) / median(runs[0].times)).toFixed(2)}`);
  }
} finally {
  await browser.close();
}
