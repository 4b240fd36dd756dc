// The odds of a line-up: their speed beside playing the same battles as matches, and the page's longest pause meanwhile.
//   node bench/battle-odds.mjs
import { playMatch } from "gridplay/engines";
import { battle, battleOdds } from "gridplay/engines/battle";
import { launchChromium } from "../test/support/chromium.mjs";
import { openPage } from "../test/support/page.mjs";

const necromancers = Array(4).fill("Necromancer");
const CASES = [
  { name: "random teams", options: {}, battles: 2000 },
  { name: "a stalemate", options: { teamA: necromancers, teamB: necromancers }, battles: 10 },
];

async function cpuMs(work) {
  const start = process.cpuUsage();
  const result = await work();
  return [process.cpuUsage(start).user / 1000, result];
}

async function winsAsMatches(options, battles) {
  let wins = 0;
  for (let seed = 0; seed < battles; seed++) {
    if (battle.outcome((await playMatch(battle, { options, seed })).state).winner === 1) wins++;
  }
  return wins;
}

for (const { name, options, battles } of CASES) {
  const [slow, wins] = await cpuMs(() => winsAsMatches(options, battles));
  const [fast, odds] = await cpuMs(() => battleOdds(battle, { options, battles }));
  const ratio = (slow / fast).toFixed(1);
  console.log(
    `${name}, ${battles} battles: ${fast.toFixed(0)} ms, ${ratio} times as fast as matches (${slow.toFixed(0)} ms)`,
  );
  if (odds.winsA.count !== wins) throw new Error(`The odds count ${odds.winsA.count} wins, and the matches ${wins}.`);
}

const browser = await launchChromium();
try {
  const page = await openPage(
    browser,
    `import { TeamBuilder } from "gridplay/react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.getElementById("root"));
    const team = ${JSON.stringify(necromancers)};
    const draw = (props) => root.render(<TeamBuilder gold={1600} value={{ teamA: team, teamB: team }} {...props} />);
    flushSync(() => draw({ battles: 0 }));
    window.run = () => new Promise((resolve) => {
      const gaps = [];
      let last;
      requestAnimationFrame(function frame(now) {
        if (last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
      });
      const tasks = [];
      new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
      draw({ battles: 300, onOdds: () => resolve({ gaps, longTasks: tasks.length }) });
    });`,
    { production: true },
  );
  const { gaps, longTasks } = await page.evaluate(() => window.run());
  const total = gaps.reduce((sum, gap) => sum + gap, 0);
  const rate = ((1000 * gaps.length) / total).toFixed(0);
  console.log(`TeamBuilder in Chromium, 300 stalemates: ${(total / 1000).toFixed(1)} s at ${rate} frames a second`);
  console.log(`longest gap between frames ${Math.max(...gaps).toFixed(0)} ms, ${longTasks} tasks over 50 ms`);
} finally {
  await browser.close();
}
