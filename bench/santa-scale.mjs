// What a move, a bot's decision and a board file cost on large boards, as a ratio to a small one.
//   node bench/santa-scale.mjs
import { createRandom } from "gridplay/engines";
import { parseBoardFile, santa, santaBot } from "gridplay/engines/santa";

const MOVES = 20_000;
const random = createRandom(1);
const { signal } = new AbortController();

function cpuMicroseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function boardText(side, stations) {
  const gap = Math.floor((side * side) / stations);
  const lines = Array.from(
    { length: stations },
    (_, at) => `${Math.floor((at * gap) / side) + 1},${((at * gap) % side) + 1},2`,
  );
  return `${side} ${side}\nAndi Maxi Kim Alex\n${lines.join("\n")}\n`;
}

/** Microseconds for each move of whole games: the view, the legal moves, the bot's choice and the step. */
function costOfMove(options, students, least) {
  const seats = { 1: santaBot(students), 2: santaBot("random") };
  let [moves, total] = [0, 0];
  while (moves < least) {
    let state = santa.start(options, random);
    total += cpuMicroseconds(() => {
      for (let seat = santa.toAct(state); seat; seat = santa.toAct(state), moves++) {
        const view = santa.view(state, seat);
        state = santa.apply(state, seats[seat]({ view, actions: santa.actions(view), random, signal }).action).state;
      }
    });
  }
  return total / moves;
}

costOfMove({}, "greedy", MOVES);
const rows = {};
let baseline;
for (const [side, stations] of [
  [8, 4],
  [100, 4],
  [1000, 4],
  [1000, 1000],
]) {
  const options = parseBoardFile(boardText(side, stations));
  const greedy = costOfMove(options, "greedy", MOVES);
  baseline ??= greedy;
  rows[`${side} by ${side}, ${stations} stations`] = {
    "µs a move, greedy": greedy.toFixed(1),
    "ratio to 8 by 8": (greedy / baseline).toFixed(2),
    "µs a move, tracker": costOfMove(options, "tracker", 3000).toFixed(0),
  };
}
console.table(rows);

for (const stations of [10_000, 100_000, 1_000_000]) {
  const text = boardText(1000, stations);
  const each = cpuMicroseconds(() => parseBoardFile(text)) / stations;
  console.log(`parseBoardFile, ${stations} stations: ${each.toFixed(2)} µs a line`);
}
