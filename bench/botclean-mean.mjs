// The default BotClean bot's mean over many games, beside the best possible.
//   node bench/botclean-mean.mjs [games]
// The games have the seeds from 0 up. The best mean comes from a dynamic programme over the moves left, the bot's cell and the dirt's.
import { compareBots } from "gridplay/engines";
import { bestScore, botclean, botcleanBot } from "gridplay/engines/botclean";

const TOLERANCE = 0.1;
const games = Number(process.argv[2] ?? 20_000);
const best = bestScore() * 4;
const { bots } = await compareBots(botclean, {
  bots: { nearest: botcleanBot() },
  games,
  measure: (state) => state.cleaned.length,
});
const [{ mean, deviation, interval }] = bots;

console.log(`best possible  ${best.toFixed(5)} cells, by dynamic programming`);
console.log(`default bot    ${mean.toFixed(3)} cells over ${games} games, deviation ${deviation.toFixed(3)}`);
console.log(`95% interval   ${interval.map((end) => end.toFixed(3)).join(" to ")}`);
console.log(`difference     ${(mean - best).toFixed(3)}, of ${TOLERANCE} allowed`);
if (Math.abs(mean - best) > TOLERANCE) process.exitCode = 1;
