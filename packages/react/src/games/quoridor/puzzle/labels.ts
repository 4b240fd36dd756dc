import type { QuoridorAction } from "gridplay/engines/quoridor";
import { counted, type Motif } from "#engines";

/** The strings that a `Quoridor.Puzzle` has beside a board's. */
export interface PuzzleLabels {
  /** What is asked at the start. */
  readonly task: string;
  /** While a move is judged. */
  readonly judging: string;
  /** After a right move that does not end the puzzle. */
  readonly right: string;
  /** A move that loses, and the opponent's answer. */
  readonly loses: (action: QuoridorAction, answer: QuoridorAction) => string;
  /** A move after which the search sees neither a loss nor enough of a lead. */
  readonly fallsShort: (action: QuoridorAction, answer: QuoridorAction) => string;
  /** Follows `loses` or `fallsShort`, once the move has been taken back. */
  readonly takenBack: string;
  /** The first hint. `wall` is the rule set's English word. */
  readonly lookFor: (motif: Motif, wall: "wall" | "fence") => string;
  /** The second hint names two corners of the squares that it shades. */
  readonly where: (first: string, last: string) => string;
  /** The third hint names the move. */
  readonly theMove: (action: QuoridorAction) => string;
  /** Shown when the puzzle is solved. */
  readonly solved: (tries: number, hints: number) => string;
  /** While the solution plays. */
  readonly showing: string;
  readonly shown: string;
  /** For a position in which the solver is lost. */
  readonly noWin: string;
  /** The hint button, given how many hints this move has had. */
  readonly hint: (given: number) => string;
  /** The button that takes a wrong move back at once, or starts a finished puzzle anew. */
  readonly tryAgain: string;
  readonly giveUp: string;
}

const LOOK_FOR: Readonly<Record<Motif, string>> = {
  block: "Look for a wall that sends the opponent a longer way.",
  "costly-block": "Look for a wall that delays the opponent, and you too.",
  guard: "Look for a wall that spoils the opponent's best one.",
  "quiet-wall": "Look for a wall that does not delay the opponent yet.",
  retreat: "Look for a step that leads away from your goal.",
  sidestep: "Look for a step that brings you no nearer.",
  jump: "Look for a jump.",
  run: "Head for your goal.",
};

export const puzzleLabels: PuzzleLabels = {
  task: "You can win from here. Find the move.",
  judging: "Let's see…",
  right: "That is right. Keep going.",
  loses: (action, answer) => `${action} loses. The opponent answers ${answer} and gets there first.`,
  fallsShort: (action, answer) => `${action} is not enough. The opponent answers ${answer}.`,
  takenBack: "Try another move.",
  lookFor: (motif, wall) => LOOK_FOR[motif].replace("wall", wall),
  where: (first, last) => `It is in the shaded squares, ${first} to ${last}.`,
  theMove: (action) => `Play ${action}.`,
  solved: (tries, hints) =>
    `Solved ${tries === 1 ? "at the first try" : `in ${tries} tries`}, with ${hints ? counted(hints, "hint") : "no hints"}.`,
  showing: "Here is the solution.",
  shown: "That was the solution.",
  noWin: "The computer finds no win in this position.",
  hint: (given) => ["Hint", "Where?"][given] ?? "The move",
  tryAgain: "Try again",
  giveUp: "Give up",
};
