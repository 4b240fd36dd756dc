// Does `reviewGame` mark a move that throws a won game away? One move of each real game is replaced by such a move.
//   node bench/quoridor-review.mjs <games.json> [--cases <file>]
// The file has `{ games: [{ moves }] }`, under the official rules. Finding the replacements takes minutes and gives
// the same ones on every machine, so `--cases` names a file in which to keep them between runs.
// The judge of what is won is our own search, given far longer than the review has: see `evidenceOfWin`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { createMatch, createRandom } from "gridplay/engines";
import { pawnMoves, quoridor, reviewGame, search } from "gridplay/engines/quoridor";
import { playOut } from "./quoridor-self-play.mjs";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { cases: { type: "string" } } });
if (positionals.length !== 1) throw new Error("Usage: quoridor-review.mjs <games.json> [--cases <file>]");
const games = JSON.parse(readFileSync(positionals[0], "utf8")).games.map(({ moves }) => moves);
const matchOf = (actions) => createMatch(quoridor, { options: { rules: "official" }, seed: 0, actions });

const SCREENING_NODES = 30_000;
const DEEP_NODES = 3_000_000;
const PLAYOUTS = 6;
const PLAYOUT_NODES = 10_000;
const FORCED = 10_000;
// In hundredths of a step.
const CLEAR_LEAD = 300;

/**
 * The evidence that `seat` wins, or null. It is a forced win, or else a clear lead in a deep search together with the
 * win of every game played on from there. Neither uses the review, its curve or its thresholds.
 */
function evidenceOfWin(state, seat, random) {
  const leadAt = (nodes) => (state.turn === seat ? 1 : -1) * search(state, { nodes }).score;
  if (state.winner || leadAt(SCREENING_NODES) < 0) return null;
  for (let game = 0; game < PLAYOUTS; game++) if (playOut(state, PLAYOUT_NODES, random).winner !== seat) return null;
  const lead = leadAt(DEEP_NODES);
  if (lead > FORCED) return "forced";
  return lead >= CLEAR_LEAD ? `lead of ${lead}` : null;
}

/** The first position that is won and can be lost, with the first move, in a random order, that loses it. */
function findCase(moves, seed, wallsTried) {
  const random = createRandom(seed);
  const match = matchOf(moves);
  for (let step = 0; step < moves.length; step++) {
    const state = match.stateAt(step);
    const won =
      search(state, { nodes: SCREENING_NODES }).score > CLEAR_LEAD / 2 && evidenceOfWin(state, state.turn, random);
    if (!won) continue;
    // Every step is tried, and a sample of the walls, or nearly every case would be a senseless wall.
    const walls = quoridor.actions(state).filter((action) => !pawnMoves(state).includes(action));
    random.shuffle(walls);
    const candidates = [...pawnMoves(state), ...walls.slice(0, wallsTried)].filter((action) => action !== moves[step]);
    random.shuffle(candidates);
    for (const action of candidates) {
      const after = quoridor.apply(state, action).state;
      const lost = evidenceOfWin(after, after.turn, random);
      if (lost) return { step: step + 1, action, won, lost };
    }
  }
  return null;
}

/** The game with one move replaced. The players' own moves follow for as long as they are legal. */
function spoil(moves, { step, action }) {
  const match = matchOf([...moves.slice(0, step - 1), action]);
  for (const move of moves.slice(step)) if (!match.play(move).ok) break;
  return match.record();
}

// What a review that goes by the clock is given, as a baseline.
const BASELINE_MS = 130;

/** A review with its CPU time. That is how long it takes on an idle machine. */
async function countedReview(record) {
  const cpu = process.cpuUsage();
  const { moves } = await reviewGame(record);
  const { user, system } = process.cpuUsage(cpu);
  return { moves, seconds: (user + system) / 1e6 };
}

async function secondsByTheClock(record) {
  const started = performance.now();
  await reviewGame(record, { timeMs: BASELINE_MS });
  return (performance.now() - started) / 1000;
}

/** Runs `work` while a thread spins on every core. */
async function whileBusy(work) {
  const spinners = Array.from({ length: availableParallelism() }, () => new Worker("for (;;);", { eval: true }));
  return work().finally(() => Promise.all(spinners.map((spinner) => spinner.terminate())));
}

const cases = values.cases && existsSync(values.cases) ? JSON.parse(readFileSync(values.cases, "utf8")) : [];
while (cases.length < games.length) {
  const [moves, seed] = [games[cases.length], cases.length];
  cases.push(findCase(moves, seed, 12) ?? findCase(moves, seed, Infinity));
  console.log(`Game ${cases.length}:`, cases.at(-1) ?? "no position is both won and losable");
  if (values.cases) writeFileSync(values.cases, JSON.stringify(cases));
}

const percent = (share) => `${Math.round(100 * share)}%`;
const spoilt = [];
for (const [index, found] of cases.entries()) {
  const rated = found && (await reviewGame(spoil(games[index], found))).moves[found.step - 1];
  spoilt.push({
    ...found,
    ...(rated && { before: percent(rated.before), after: percent(rated.after), verdict: rated.verdict }),
  });
}
console.table(spoilt);
const count = (moves, ...verdicts) => moves.filter(({ verdict }) => verdicts.includes(verdict)).length;
console.log(`Marked as a mistake or a blunder: ${count(spoilt, "mistake", "blunder")} of ${games.length}`);

const originals = [];
for (const moves of games) {
  const record = matchOf(moves).record();
  originals.push({ record, ...(await countedReview(record)), baseline: await secondsByTheClock(record) });
}
const played = originals.flatMap(({ moves }) => moves);
console.log(`The ${played.length} moves as they were played:`);
for (const verdict of ["best", "good", "lost", "inaccuracy", "mistake", "blunder"]) {
  console.log(`  ${verdict}: ${count(played, verdict)}, ${percent(count(played, verdict) / played.length)}`);
}

const total = (name) => originals.reduce((sum, each) => sum + each[name], 0);
const [seconds, baseline] = [total("seconds"), total("baseline")];
console.log(`They take ${seconds.toFixed(1)} s, and ${baseline.toFixed(1)} s at ${BASELINE_MS} ms a move.`);
console.log(`The ratio is ${(seconds / baseline).toFixed(2)}.`);

const [first] = originals;
const busy = await whileBusy(() => reviewGame(first.record));
const isSame = isDeepStrictEqual(busy.moves, first.moves);
console.log(`With every core busy, the first game's review is ${isSame ? "identical" : "DIFFERENT"}.`);
