// Writes examples/puzzles.json. It plays seeded games, and keeps positions in which one move alone wins,
// and that move is no step along a shortest path. The search prunes, so an exact solver that shares no code with it is the proof.
//   npm run build && node scripts/generate-puzzles.mjs
// It takes some minutes. Nothing here reads a clock, so it gives the same puzzles on every machine for as long as
// the search is unchanged.
import { writeFileSync } from "node:fs";
import { createRandom } from "gridplay/engines";
import { formatPosition, parsePosition, quoridor, search } from "gridplay/engines/quoridor";
import { casualMove } from "../bench/quoridor-self-play.mjs";
import { findSolution, judgeMove } from "../dist/engines/src/games/quoridor/puzzle/judge.js";
import { motifOf } from "../dist/engines/src/games/quoridor/puzzle/motif.js";
import { createSolver, LOSS, WIN } from "../test/support/exact-solver.mjs";

const square = (rules, side, walls) => ({ rules, width: side, height: side, walls });

// `inHand` counts both players' walls. Each one more makes a proof some twenty times longer, so large boards have few.
const BATCHES = [
  { seed: 1, options: square("official", 5, 3), inHand: [1, 2], easy: 3, medium: 2, hard: 1 },
  { seed: 2, options: square("official", 5, 4), inHand: [3, 4], easy: 1, medium: 3, hard: 3 },
  { seed: 3, options: square("course", 5, 5), inHand: [2, 3], easy: 2, medium: 2, hard: 2 },
  { seed: 4, options: square("official", 7, 6), inHand: [1], easy: 3, medium: 2, hard: 1 },
  { seed: 5, options: square("official", 7, 7), inHand: [2], easy: 2, medium: 3, hard: 4 },
  { seed: 6, options: square("official", 9, 10), inHand: [1], easy: 4, medium: 1, hard: 0 },
  { seed: 7, options: square("official", 7, 8), inHand: [2], easy: 0, medium: 1, hard: 1 },
];
const LEVELS = ["easy", "medium", "hard"];
const MOTIFS = {
  block: "Block the way",
  "costly-block": "Lose steps to cost them more",
  guard: "Guard your own way",
  "quiet-wall": "A quiet move first",
  retreat: "Step back to win",
  sidestep: "Step aside",
};

const MOST_MOVES = 80;
const PLAYING_NODES = 300;
const CASUAL_SHARE = 0.2;
const SCREENING_NODES = 3000;
const LINE_NODES = 200_000;
const DECIDED = 8000;
const [SHORTEST_LINE, LONGEST_LINE] = [5, 19];

const after = (state, action) => quoridor.apply(state, action).state;
const wallsInHand = ({ wallsLeft }) => wallsLeft[0] + wallsLeft[1];

/** The positions of a game between two hasty players, for as long as one of them has a wall. */
function* positionsOfAGame(options, random) {
  let state = quoridor.start(options);
  for (let move = 0; move < MOST_MOVES && !state.winner && wallsInHand(state) > 0; move++) {
    yield parsePosition(formatPosition(state), options);
    const isCasual = random.random() < CASUAL_SHARE;
    state = after(state, isCasual ? casualMove(state, random) : search(state, { nodes: PLAYING_NODES }).action);
  }
}

/** How far ahead the search must look before it settles on the move. */
function levelOf(state, action) {
  const findsFrom = (depths) => depths.every((depth) => search(state, { depth }).action === action);
  if (!findsFrom([4, 5, 6])) return "hard";
  return findsFrom([1, 2, 3]) ? "easy" : "medium";
}

/** A short search's guess that no other move wins, which spares most positions the proof. */
function seemsUnique(state, action) {
  const seemsToWin = (next) => next.winner || search(next, { nodes: SCREENING_NODES }).score < -DECIDED;
  return quoridor.actions(state).every((other) => other === action || !seemsToWin(after(state, other)));
}

/** The play to the goal, with the winner hurrying and the loser holding out. It is cut off once it is too long. */
function mainLine(start, action) {
  const line = [action];
  for (let state = after(start, action); !state.winner && line.length <= LONGEST_LINE; ) {
    line.push(search(state, { nodes: LINE_NODES }).action);
    state = after(state, line.at(-1));
  }
  return line;
}

/** Whether the first move alone wins, every other loses, and the board's judge is right about each move along the line. */
async function isProved(start, line) {
  const resultsOfMoves = createSolver(start);
  if ([...resultsOfMoves(start)].some(([action, result]) => result !== (action === line[0] ? WIN : LOSS))) return false;
  let state = start;
  for (const move of line) {
    if (state.turn === start.turn) {
      const results = resultsOfMoves(state);
      if (results.get(move) !== WIN) return false;
      // As from a link, which has no line.
      const solution = await findSolution(state, undefined);
      for (const [action, result] of results) {
        const { isRight, loses } = await judgeMove(state, action, solution);
        if (isRight !== (result === WIN) || loses !== (result === LOSS)) return false;
      }
    }
    state = after(state, move);
  }
  return state.winner === start.turn;
}

async function puzzleAt(state, isWanted) {
  const { action, score } = search(state, { nodes: SCREENING_NODES });
  // A step along a shortest path has no motif here.
  const motif = score > DECIDED && MOTIFS[motifOf(state, action)];
  const level = motif && levelOf(state, action);
  if (!motif || !isWanted(level, motif) || !seemsUnique(state, action)) return undefined;
  const line = mainLine(state, action);
  if (line.length < SHORTEST_LINE || line.length > LONGEST_LINE || !(await isProved(state, line))) return undefined;
  return { line, level, motif };
}

async function generate(batch) {
  const { seed, options, inHand } = batch;
  const random = createRandom(seed);
  const size = batch.easy + batch.medium + batch.hard;
  const found = [];
  const usedWalls = new Set();
  const count = (name, value) => found.filter((puzzle) => puzzle[name] === value).length;
  // Plain blocks are by far the commonest, and would crowd the rest out.
  const isWanted = (level, motif) =>
    count("level", level) < batch[level] && (level === "easy" || count("motif", motif) < size / 3);
  while (found.length < size) {
    for (const state of positionsOfAGame(options, random)) {
      const walls = `${state.walls.toSorted()}`;
      const fits = inHand.includes(wallsInHand(state)) && !usedWalls.has(walls);
      const puzzle = fits && (await puzzleAt(state, isWanted));
      if (!puzzle) continue;
      found.push({ position: formatPosition(state), options, ...puzzle });
      usedWalls.add(walls);
      console.log(JSON.stringify(found.at(-1)));
      // A second one from the same game would look much the same.
      break;
    }
  }
  return found;
}

const puzzles = [];
for (const batch of BATCHES) puzzles.push(...(await generate(batch)));
const rank = ({ level, options, line }) => 1000 * LEVELS.indexOf(level) + 2 * options.width + line.length;
puzzles.sort((one, other) => rank(one) - rank(other));
const rows = puzzles.map((puzzle) => `  ${JSON.stringify(puzzle)}`);
writeFileSync(new URL("../examples/puzzles.json", import.meta.url), `[\n${rows.join(",\n")}\n]\n`);
