// How often each kind of student catches each kind of Santa, paired over the same seeds.
//   node bench/santa-bots.mjs [games] [board file]
// Both kinds meet the same starting squares, and the p-value is that of the paired differences. The tracker was tuned on other seeds.
import { readFileSync } from "node:fs";
import { compareBots } from "gridplay/engines";
import { board1, parseBoardFile, santa, santaBot } from "gridplay/engines/santa";

const games = Number(process.argv[2] ?? 2000);
const options = parseBoardFile(process.argv[3] ? readFileSync(process.argv[3]) : board1);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const range = (interval) => interval.map(percent).join(" to ");

const rows = {};
for (const [quarry, count] of [
  ["random", games],
  ["evasive", Math.ceil(games / 4)],
]) {
  const { bots } = await compareBots(santa, {
    bots: { greedy: santaBot("greedy"), tracker: santaBot("tracker") },
    seats: { 2: santaBot(quarry) },
    options,
    games: count,
  });
  const [greedy, tracker] = bots;
  const { mean, interval, pValue } = tracker.difference;
  rows[`${quarry} Santa`] = {
    games: count,
    greedy: percent(greedy.mean),
    tracker: percent(tracker.mean),
    gain: percent(mean),
    "95% interval of the gain": range(interval),
    p: pValue.toPrecision(2),
  };
  const hasStopped = bots.some(({ runs }) => runs.some((run) => run.stopped));
  if (hasStopped || (quarry === "random" && !(mean > 0 && pValue < 0.05))) process.exitCode = 1;
}
console.table(rows);
