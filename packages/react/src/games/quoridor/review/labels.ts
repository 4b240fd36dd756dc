import type { QuoridorAction, ReviewedMove } from "gridplay/engines/quoridor";
import { counted } from "#engines";

/** Every visible and spoken string of a `Quoridor.Review`. `player` is a name from the board's own labels. */
export interface ReviewLabels {
  /** The heading. */
  readonly review: string;
  /** The heading when the review has been cancelled. */
  readonly stopped: string;
  /** The button that opens the review. */
  readonly open: string;
  readonly close: string;
  /** The button that cancels the search, and keeps what has been rated. */
  readonly stop: string;
  /** The button that starts a stopped or failed review anew. */
  readonly restart: string;
  /** The heading while the review is worked out. */
  readonly progress: (percent: number) => string;
  /** The graph's name. */
  readonly graph: string;
  /** The graph's value at step 0. */
  readonly start: string;
  /** A move, with the number that the move list gives it. */
  readonly move: (round: number, player: string, action: QuoridorAction) => string;
  /** Words a move's verdict. */
  readonly verdict: (verdict: ReviewedMove["verdict"]) => string;
  /** Stands for the verdict of a move that has none yet. */
  readonly unrated: string;
  /** The mover's chances before and after a move, in percent. */
  readonly chances: (before: number, after: number, player: string) => string;
  /** Names the move that the search prefers. */
  readonly better: (action: QuoridorAction) => string;
  /** Words a move's reason. Its `code` is stable, for translations. */
  readonly reason: (move: ReviewedMove) => string;
  /** How many faults of each kind a player made. */
  readonly tally: (counts: Readonly<Record<"inaccuracy" | "mistake" | "blunder", number>>) => string;
  /** Says where a game turned that no single move lost. The rounds are the move list's, and the chances in percent. */
  readonly slide: (player: string, rounds: readonly [number, number], chances: readonly [number, number]) => string;
  readonly previousMistake: string;
  readonly nextMistake: string;
  /** The button that takes the move back, to play another. */
  readonly tryAgain: string;
  /** The heading while the player tries another move. */
  readonly trying: string;
  /** Asks the player for another move, after Try again. */
  readonly yourTry: (player: string, played: QuoridorAction) => string;
  /** Shown when the game cannot be reviewed. */
  readonly failed: (cause: string) => string;
}

const VERDICTS = {
  best: "Best move",
  good: "Good move",
  lost: "Lost position",
  inaccuracy: "Inaccuracy",
  mistake: "Mistake",
  blunder: "Blunder",
};

export const reviewLabels: ReviewLabels = {
  review: "Estimated chances",
  stopped: "Stopped",
  open: "Review the game",
  close: "Close",
  stop: "Stop",
  restart: "Review again",
  progress: (percent) => `Reviewing… ${percent}%`,
  graph: "Winning chances",
  start: "Before the first move",
  move: (round, player, action) => `${round}. ${action} by ${player}`,
  verdict: (verdict) => VERDICTS[verdict],
  unrated: "Not rated yet",
  chances: (before, after, player) =>
    before === after ? `${player} stays at ${after}%.` : `${player} goes from ${before}% to ${after}%.`,
  better: (action) => `Better was ${action}.`,
  reason: (move) => move.reason.message,
  tally: ({ blunder, mistake, inaccuracy }) =>
    [
      blunder && counted(blunder, "blunder"),
      mistake && counted(mistake, "mistake"),
      inaccuracy && `${inaccuracy} ${inaccuracy === 1 ? "inaccuracy" : "inaccuracies"}`,
    ]
      .filter(Boolean)
      .join(", ") || "no mistakes found",
  slide: (player, [first, last], [before, after]) =>
    `No single mistake lost the game. It turned ${first === last ? `at move ${first}` : `between moves ${first} and ${last}`}, where ${player} slid from ${before}% to ${after}%.`,
  previousMistake: "Previous mistake",
  nextMistake: "Next mistake",
  tryAgain: "Try again",
  trying: "Your try",
  yourTry: (player, played) => `Play for ${player} in place of ${played}. The computer answers, and the game is kept.`,
  failed: (cause) => `This game cannot be reviewed. ${cause}`,
};
