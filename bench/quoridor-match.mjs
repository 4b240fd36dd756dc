// Plays "strong" against another program under the official rules, colours alternating.
//   node bench/quoridor-match.mjs <opponent.mjs> [--games 40] [--time 500] [--opening 0]
// With --opening, each pair of games starts from that many plies of no skill that our search finds even, and both programs get each side.
// The module exports `chooseMove(moves)`: the moves so far in notation go in, and its move comes out. It may export `close`.
// Our search's weights were tuned by self-play only, so no opponent has shaped them.
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { createMatch, createRandom, playMatch, shareInterval } from "gridplay/engines";
import { quoridor, quoridorBot, search } from "gridplay/engines/quoridor";
import { casualMove } from "./quoridor-self-play.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "40" },
    time: { type: "string", default: "500" },
    opening: { type: "string", default: "0" },
  },
});
if (positionals.length !== 1)
  throw new Error("Usage: quoridor-match.mjs <opponent.mjs> [--games 40] [--time 500] [--opening 0]");
const opponent = await import(pathToFileURL(positionals[0]).href);
const games = Number(values.games);
const strong = quoridorBot("strong", { timeMs: Number(values.time) });
const clocks = { ours: { ms: 0, moves: 0 }, theirs: { ms: 0, moves: 0 } };

const options = { rules: "official" };
const openings = new Set();
const random = createRandom(0);

/** One that has not been played yet, and leaves the game about even. */
function newOpening() {
  const match = createMatch(quoridor, { options });
  while (match.step < Number(values.opening)) match.play(casualMove(match.state, random));
  const { actions } = match.record();
  const isEven = () => Math.abs(search(match.state, { nodes: 30_000 }).score) <= 100;
  if (actions.length > 0 && (openings.has(`${actions}`) || !isEven())) return newOpening();
  openings.add(`${actions}`);
  return actions;
}

async function play(seed, ourSeat, actions) {
  const moves = [...actions];
  const clocked = (clock, bot) => async (turn) => {
    const started = performance.now();
    const choice = await bot(turn);
    clock.ms += performance.now() - started;
    clock.moves++;
    moves.push(choice.action);
    return choice;
  };
  const seats = {
    [ourSeat]: clocked(clocks.ours, strong),
    [3 - ourSeat]: clocked(clocks.theirs, async () => ({ action: await opponent.chooseMove([...moves]) })),
  };
  const { state, stopped, message } = await playMatch(quoridor, {
    options,
    actions,
    seed,
    seats,
    maxSteps: 300,
  });
  // A fault in either program says nothing about strength, so it is not scored.
  if (stopped && stopped !== "limit") throw new Error(`${message} After: ${moves.join(" ")}`);
  return { points: stopped ? 0.5 : Number(state.winner === ourSeat), moves };
}

let total = 0;
let opening;
for (let game = 1; game <= games; game++) {
  const ourSeat = 2 - (game % 2);
  if (ourSeat === 1) opening = newOpening();
  const { points, moves } = await play(game, ourSeat, opening);
  total += points;
  console.log(
    `${game}: ${["lost", "unfinished", "won"][points * 2]} as player ${ourSeat}, ${total}/${game}: ${moves.join(" ")}`,
  );
}
opponent.close?.();
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const pace = ({ ms, moves }) => `${Math.round(ms / moves)} ms`;
console.log(`Score against ${opponent.name ?? positionals[0]}: ${total}/${games}, ${percent(total / games)}`);
console.log(`95% interval (Wilson): ${shareInterval(total, games).map(percent).join(" to ")}`);
console.log(`Mean time a move: ours ${pace(clocks.ours)}, theirs ${pace(clocks.theirs)}`);
const { user, system } = process.cpuUsage();
console.log(`Share of a core that the match got: ${percent((user + system) / 1000 / performance.now())}`);
