import type { Outcome, Refusal, Stop } from "gridplay/engines";
import { type MatchLabels, matchLabels } from "../parts/stepper/labels.ts";
import type { SaveProblem } from "./match-controls.ts";
import { type ViewLabels, viewLabels } from "./view-labels.ts";

/** The strings that every board has. Each board's labels add its own. */
export interface CommonLabels extends ViewLabels, MatchLabels {
  /** The button that makes the next move of a bot or of chance. */
  readonly step: string;
  /** The refusal of a move that is tried while it is not this user's turn. */
  readonly notYourTurn: string;
  /** Words a refusal. Its `code` is stable, for translations. */
  readonly refusal: (refusal: Omit<Refusal, "ok">) => string;
  /** Words the reason why the match paused itself. */
  readonly stopped: (stop: Stop) => string;
  /** Stands above New game when a stored record cannot be opened. */
  readonly recordKept: string;
  /** The tag on the seat of a user who plays one. An empty string leaves it out. */
  readonly you: string;
  /** The tag on a bot's seat. An empty string leaves it out. */
  readonly computer: string;
  /** The button that plays out the moves of bots and chance at once. */
  readonly toEnd: string;
  /** The button that leaves an earlier position, or a side line, for the latest. */
  readonly backToGame: string;
  /** Says that a side line is on show. */
  readonly sideLine: string;
  /** The button that makes a side line the game. */
  readonly keepLine: string;
  /** Says why a reload may not bring back the game on the board. */
  readonly saveProblem: (problem: SaveProblem) => string;
  /** Words an end off the board, from its `winner` and its `reason`. */
  readonly offBoard: (outcome: Outcome) => string;
  /** The message while a move is pending. */
  readonly sending: string;
}

/** The common strings, and the two that each board must word for its own game. */
export interface BoardLabels<State, Event> extends CommonLabels {
  /** The whole board's accessible name. */
  readonly board: string;
  /** Announces an event; `state` is the viewer's state after it. An empty string says nothing. */
  readonly event: (event: Event, state: State) => string;
}

/** `won` is the game's own sentence about its winner. */
export function wordEnding({ winner, reason }: Outcome, won: string): string {
  const result = winner ? won : reason === "agreement" ? "Drawn" : "Game over";
  return `${result} ${reason === "time" ? "on" : "by"} ${reason}`;
}

export const commonLabels: CommonLabels = {
  ...viewLabels,
  ...matchLabels,
  step: "Step",
  notYourTurn: "It is not your turn.",
  refusal: (refusal) => refusal.message,
  stopped: (stop) => stop.message,
  recordKept: "The saved game is kept until a move is made in a new one.",
  you: "You",
  computer: "Computer",
  toEnd: "Play to the end",
  backToGame: "Back to the game",
  sideLine: "Side line",
  keepLine: "Keep this line",
  saveProblem: (problem) =>
    problem === "refused"
      ? "This browser is not saving the game."
      : "Another tab had gone further, so this one has caught up.",
  offBoard: (outcome) => wordEnding(outcome, "Won"),
  sending: "Sending the move…",
};

/** How the game ended, in words, if that was off the board. */
export function offBoardText({
  outcome,
  labels,
}: {
  readonly outcome: Outcome | null;
  readonly labels: CommonLabels;
}): string | undefined {
  return outcome?.reason && labels.offBoard(outcome);
}
