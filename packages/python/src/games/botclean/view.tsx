import type { BotCleanState } from "gridplay/engines/botclean";
import { Board, Controlled } from "gridplay/react/botclean";
import { type Example, listOf } from "#check";
import { cellsOf, examplesFor } from "../../console/examples.ts";
import type { ConsoleExample, GameView } from "../../game-view.ts";

const SIDE = 5;

/** The handout's run prints each grid and then the move for it. The bot is hidden only when it is on the one dirty cell. */
function asCalls({ cells }: Example): Partial<ConsoleExample> {
  const positions = cells.flatMap(({ prints = "" }) => [...prints.matchAll(/((?:[-bd]+\n)+)([A-Z]+)/g)]);
  const calls = positions.map(([, grid = "", prints]) => {
    const rows = grid.trim().split("\n");
    const at = rows.join("").search(grid.includes("b") ? "b" : "d");
    return { source: `nextMove(${Math.floor(at / SIDE)}, ${at % SIDE}, ${listOf(rows)})`, prints };
  });
  return { cells: calls, leeway: "Where two moves lead equally far, either is right." };
}

export const gameView: GameView = {
  Board: ({ state, annotations }) => (
    <Controlled state={state as BotCleanState} annotations={annotations}>
      <Board />
    </Controlled>
  ),
  intro: "Your file is run for each move, as the judge runs it. What it prints to sys.stderr is kept with the move.",
  choice: {
    label: "Game",
    options: { stochastic: "New dirt appears", classic: "All dirt at once", partial: "Only neighbours seen" },
  },
  delayMs: 250,
  examples: () =>
    examplesFor("botclean", (example) =>
      // The sample's second cell is the judge's answer, and no call.
      example.given ? asCalls(example) : { cells: cellsOf(example).slice(0, 1) },
    ),
  nameOf: (call) => (call.startsWith("subprocess.run") ? "Your file is run" : "This board is its input"),
};
