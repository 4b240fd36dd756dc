import type { SantaState } from "gridplay/engines/santa";
import { Board, Controlled } from "gridplay/react/santa";
import { comparableLines, comparableValue, findExercise } from "#check";
import { examplesFor } from "../../console/examples.ts";
import type { GameView } from "../../game-view.ts";

// There are no buttons to move a smaller window.
const WHOLE_BOARD = 40;
const BY_CHANCE = "The players start on random squares, so your squares will differ from the handout's.";

export const gameView: GameView = {
  Board: ({ state, annotations }) => (
    <Controlled state={state as SantaState} annotations={annotations} viewer="all" windowSize={WHOLE_BOARD}>
      <Board />
    </Controlled>
  ),
  intro: "Your load_from_file reads a board, and your play chases Santa across it.",
  choice: {
    label: "Board",
    options: Object.fromEntries(Object.keys(findExercise("santa").workingFiles ?? {}).map((name) => [name, name])),
  },
  delayMs: 600,
  examples: () => examplesFor("santa", ({ given }) => (given ? { leeway: BY_CHANCE } : {})),
  printsAlike: (printed, expected) => `${comparableLines(printed)}` === `${comparableLines(expected)}`,
  returnsAlike: (value, expected) => comparableValue(value) === comparableValue(expected),
};
