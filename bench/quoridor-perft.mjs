// Leaves a second of `perft`, from the start and over mid-game positions, beside a peer if one is given.
//   node bench/quoridor-perft.mjs [--positions official-positions.json] [--peer peer.mjs]
// The peer module exports `perft(moves, depth)`, which counts from the position after those moves.
// Rounds alternate between the two in one process, and the figure is the median in CPU time. Their counts must agree.
// We count the last ply in bulk and have no hash table, so a fair peer does the same. gorisanson/quoridor-ai has no perft of its
// own: drive it through its lists of legal moves, with a clone of the game for each move.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { parseRecord, replay } from "gridplay/engines";
import { perft, quoridor } from "gridplay/engines/quoridor";

const { values } = parseArgs({ options: { positions: { type: "string" }, peer: { type: "string" } } });
const peer = values.peer && (await import(pathToFileURL(values.peer).href));
const ROUNDS = 5;
const ROUND_MICROSECONDS = 500_000;

function midGames() {
  if (values.positions) {
    const { positions } = JSON.parse(readFileSync(values.positions, "utf8"));
    return positions.filter(({ moves, winner }) => moves.length > 0 && !winner).map(({ moves }) => moves);
  }
  const { actions } = parseRecord(readFileSync(new URL("../test/records/quoridor.json", import.meta.url)));
  return [10, 15, 20, 25, 30].map((plies) => actions.slice(0, plies));
}

/** Repeats `count` for a round. Returns its leaves, and millions of them a second of CPU time. */
function round(count) {
  const started = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    const leaves = count();
    const { user, system } = process.cpuUsage(started);
    if (user + system >= ROUND_MICROSECONDS) return { leaves, rate: (runs * leaves) / (user + system) };
  }
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const median = (rounds) => rounds.map(({ rate }) => rate).sort((a, b) => a - b)[rounds.length >> 1];

function compare(title, games, depth) {
  const options = quoridor.resolve({ rules: "official" });
  const states = games.map((actions) => replay(quoridor, { format: 1, game: "quoridor", options, actions }));
  const [ours, theirs] = [[], []];
  for (let turn = 0; turn < ROUNDS; turn++) {
    ours.push(round(() => sum(states.map((state) => perft(state, depth)))));
    if (peer) theirs.push(round(() => sum(games.map((moves) => peer.perft(moves, depth)))));
  }
  console.log(
    `${title}, depth ${depth}, ${ours[0].leaves.toLocaleString("en")} leaves: ${median(ours).toFixed(0)} million a second`,
  );
  if (!peer) return;
  if (theirs[0].leaves !== ours[0].leaves) throw new Error(`The peer counts ${theirs[0].leaves} leaves.`);
  const ratio = median(ours) / median(theirs);
  console.log(
    `  ${peer.name ?? values.peer}: ${median(theirs).toFixed(2)} million a second; we are ${ratio.toFixed(0)} times as fast`,
  );
}

const games = midGames();
compare("From the start", [[]], 3);
compare(`${games.length} mid-game positions`, games, 3);
