// Self-play: each level against the one below it, seats rotating. With four players it meets three of them.
//   node bench/quoridor-levels.mjs [--games 20] [--time 100] [--rules official] [--players 2]
import { parseArgs } from "node:util";
import { playMatch, shareInterval } from "gridplay/engines";
import { quoridor, quoridorBot, quoridorBotNames } from "gridplay/engines/quoridor";

const option = (value) => ({ type: "string", default: value });
const { values } = parseArgs({
  options: { games: option("20"), time: option("100"), rules: option("official"), players: option("2") },
});
const games = Number(values.games);
const options = { rules: values.rules, players: Number(values.players) };
const botAt = (level) => quoridorBot(level, level === "strong" ? { timeMs: Number(values.time) } : {});

for (const [below, level] of quoridorBotNames.slice(1).entries()) {
  const rival = botAt(quoridorBotNames[below]);
  let wins = 0;
  let unfinished = 0;
  for (let seed = 0; seed < games; seed++) {
    const seat = 1 + (seed % options.players);
    const seats = { 1: rival, 2: rival, 3: rival, 4: rival, [seat]: botAt(level) };
    const { state, stopped, message } = await playMatch(quoridor, { options, seed, seats });
    if (stopped && stopped !== "limit") throw new Error(message);
    if (stopped) unfinished++;
    if (state.winner === seat) wins++;
  }
  const interval = shareInterval(wins, games).map((share) => `${Math.round(100 * share)}%`);
  console.log(
    `${level} against ${quoridorBotNames[below]}: ${wins}/${games} (${interval.join(" to ")}), ${unfinished} unfinished`,
  );
}
