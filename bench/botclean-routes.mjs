// The planner and the explorer against nearest-first, in moves to clean the same grids.
//   node bench/botclean-routes.mjs [input file...]
// It also times `planRoute` on both sides of 15 dirty cells, which is the most that it solves exactly.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { compareBots, createRandom, playMatch } from "gridplay/engines";
import { botclean, botcleanBot, inputOf, optionsFromInput, parseInput, planRoute } from "gridplay/engines/botclean";

for (const path of process.argv.slice(2)) {
  const bytes = readFileSync(path);
  const { row, col, board } = parseInput(bytes);
  const options = { ...optionsFromInput(bytes), variant: "large" };
  const { state } = await playMatch(botclean, { options, seats: { 1: botcleanBot("nearest") } });
  console.log(`${basename(path)}: planRoute ${planRoute(row, col, board).length} moves, nearest-first ${state.moves}`);
}

const games = {};
for (const [variant, name] of [
  ["classic", "planner"],
  ["large", "planner"],
  ["partial", "explorer"],
]) {
  const { bots } = await compareBots(botclean, {
    bots: { nearest: botcleanBot("nearest"), [name]: botcleanBot(name) },
    options: { variant },
    games: 1000,
    measure: (state) => state.moves,
  });
  const [nearest, better] = bots;
  games[`${variant}, ${name}`] = {
    moves: better.mean.toFixed(2),
    "nearest-first": nearest.mean.toFixed(2),
    ratio: (better.mean / nearest.mean).toFixed(3),
    "95% interval of the gap": better.difference.interval.map((end) => end.toFixed(2)).join(" to "),
  };
}
console.table(games);

const GRIDS = 10;
const times = {};
for (const dirt of [10, 15, 16, 50, 500, 2500]) {
  const options = { variant: "large", height: 50, width: 50, dirt };
  const inputs = Array.from({ length: GRIDS }, (_, seed) => inputOf(botclean.start(options, createRandom(seed))));
  const before = process.cpuUsage();
  for (const { row, col, board } of inputs) planRoute(row, col, board);
  times[`${dirt} dirty cells of 50 by 50`] = {
    "planRoute, CPU ms": (process.cpuUsage(before).user / 1000 / GRIDS).toFixed(1),
  };
}
console.table(times);
