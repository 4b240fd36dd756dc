// Checks the engine against outside data, and exits with 1 on any difference.
//   node bench/quoridor-conformance.mjs <folder with official-positions.json, real-games.json and course-games.json>
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual as same } from "node:util";
import { parseMoves, perft, QuoridorGame, quoridor } from "gridplay/engines/quoridor";

const folder = process.argv[2];
if (!folder) throw new Error("Usage: quoridor-conformance.mjs <folder>");
const read = (name) => JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));
const after = (moves) =>
  moves.reduce((state, move) => quoridor.apply(state, move).state, quoridor.start({ rules: "official" }));
const METHODS = { move_pawn: "movePawn", place_fence: "placeFence", is_winner: "isWinner" };

function report(title, cases, holds) {
  const failed = cases.flatMap((one, index) => (holds(one, index) ? [] : index));
  console.log(
    `${title}: ${cases.length - failed.length} of ${cases.length}${failed.length ? `; wrong: ${failed}` : ""}`,
  );
  if (failed.length > 0) process.exitCode = 1;
}

report(
  "perft 1 to 4 from the start",
  [131, 16_677, 2_062_264, 247_569_030],
  (leaves, index) => perft(after([]), index + 1) === leaves,
);

report("Official positions", read("official-positions").positions, (expected) => {
  const state = after(expected.moves);
  return same(
    [
      state.turn,
      state.pawns,
      state.wallsLeft,
      state.winner,
      quoridor.actions(state).toSorted(),
      perft(state, 2),
      perft(state, 3),
    ],
    ["toMove", "pawns", "wallsLeft", "winner", "legal", "perft2", "perft3"].map((field) => expected[field]),
  );
});

report("Real games, as written", read("real-games").games, (game) => {
  const moves = parseMoves(game.asWritten);
  const { pawns, wallsLeft, winner } = after(moves);
  return same(
    [moves, pawns, wallsLeft, winner],
    [game.moves, game.finalPawns, game.wallsLeft ?? wallsLeft, game.end === "goal" ? game.winner : null],
  );
});

report("Course games", read("course-games").games, ({ calls }) => {
  const game = new QuoridorGame();
  return calls.every(([method, parameters, result]) => game[METHODS[method]](...parameters) === result);
});
