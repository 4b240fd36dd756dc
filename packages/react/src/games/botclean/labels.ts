import type {
  BotCleanCell,
  BotCleanEvent,
  BotCleanMove,
  BotCleanSight,
  BotCleanState,
} from "gridplay/engines/botclean";
import { type BoardLabels, commonLabels } from "../../board/labels.ts";
import { wordCell } from "./picture/words.ts";

/** All that a cell's name can tell. */
export interface BotCleanSquareFacts {
  /** Its row and column, from 0. */
  readonly at: BotCleanCell;
  /** Whether the robot is on it. */
  readonly hasRobot: boolean;
  /** Whether the viewer knows of dirt on it. */
  readonly hasDirt: boolean;
  /** How the robot knows what is on the cell. */
  readonly sight: BotCleanSight;
}

/** Every visible and spoken string of a `BotCleanBoard`. */
export interface BotCleanLabels extends BoardLabels<BotCleanState, BotCleanEvent> {
  /** The playing area's name. */
  readonly grid: string;
  /** How to play by keyboard, read out with the grid. */
  readonly help: string;
  /** How to play, shown until the first move. */
  readonly tip: string;
  /** A cell's name. */
  readonly square: (facts: BotCleanSquareFacts) => string;
  /** The heading while the game goes on. */
  readonly goal: (variant: BotCleanState["variant"]) => string;
  /** The heading when the last dirt is gone. */
  readonly allClean: string;
  /** The heading after the last move. */
  readonly outOfMoves: string;
  /** The caption of the moves that the robot still has. */
  readonly movesLeft: string;
  /** The caption of the count of cleaned cells. */
  readonly cleaned: string;
  /** The caption of the score. */
  readonly score: string;
  /** Words the moves left, the cells cleaned or the score. */
  readonly amount: (value: number) => string;
  /** The name of the five buttons that drive the robot. */
  readonly pad: string;
  /** A button that drives the robot. */
  readonly move: (move: BotCleanMove) => string;
  /** The caption of the text that a bot is given. */
  readonly input: string;
}

const SIGHTS = { visible: "", remembered: "out of sight", unseen: "not seen yet" };

function dirtInSight({ variant, bot, dirt }: BotCleanState): string {
  if (dirt.some((cell) => `${cell}` === `${bot}`)) return " It is dirty.";
  // In the partial game a step brings news that no event tells.
  return variant === "partial" && dirt.length > 0 ? ` Known dirt: ${dirt.map(wordCell).join("; ")}.` : "";
}

export const botcleanLabels: BotCleanLabels = {
  ...commonLabels,
  board: "BotClean",
  notYourTurn: "Wait for the new dirt.",
  event(event, state) {
    if (event.type === "moved") return `${this.move(event.move)} to ${wordCell(event.at)}.${dirtInSight(state)}`;
    if (event.type === "cleaned") return `Cleaned ${wordCell(event.at)}.`;
    if (event.type === "dirtied") return `New dirt at ${wordCell(event.at)}.`;
    return event.type === "wasted"
      ? "Nothing to clean here."
      : `Game over. ${this.score}: ${this.amount(event.score)}.`;
  },
  grid: "Cells",
  help: "W, A, S and D drive the robot, and C cleans. Arrows move the cursor, and Enter steps toward it or cleans.",
  tip: "Choose a cell to step toward it, or the robot to clean. Keys: W, A, S, D and C.",
  square: ({ at, hasRobot, hasDirt, sight }) =>
    [wordCell(at), hasRobot && "robot", hasDirt && "dirt", SIGHTS[sight]].filter(Boolean).join(", "),
  goal: (variant) =>
    variant === "stochastic"
      ? "Clean as much as you can"
      : `${variant === "partial" ? "Find and clean" : "Clean"} all the dirt`,
  allClean: "All clean",
  outOfMoves: "Out of moves",
  movesLeft: "Moves left",
  cleaned: "Cleaned",
  score: "Score",
  amount: (value) => `${value}`,
  pad: "Drive the robot",
  move: (move) => move.charAt(0) + move.slice(1).toLowerCase(),
  input: "What the bot is given",
};
