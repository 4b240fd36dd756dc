import type { Seat } from "gridplay/engines";
import type { QuoridorEvent, QuoridorState } from "gridplay/engines/quoridor";
import { counted, wallWord } from "#engines";
import { type BoardLabels, commonLabels, wordEnding } from "../../board/labels.ts";
import { isFence } from "./hand/hand.ts";
import type { QuoridorSide } from "./picture/layout.ts";

type Rules = QuoridorState["rules"];

/** All that a square's name can tell. */
export interface QuoridorSquareFacts {
  /** Such as `"e4"`. */
  readonly square: string;
  /** The name of the player whose pawn is on it. */
  readonly player: string | undefined;
  /** The sides that have a fence. */
  readonly fenced: readonly QuoridorSide[];
  /** Whether the user's pawn can go there now. */
  readonly legal: boolean;
  readonly rules: Rules;
}

/** Every visible and spoken string of a `QuoridorBoard`. Course rules say "fence", and official ones "wall". */
export interface QuoridorLabels extends BoardLabels<QuoridorState, QuoridorEvent> {
  /** A seat's name. The other default labels use it. */
  readonly player: (seat: Seat) => string;
  /** The playing area's name. */
  readonly grid: string;
  /** How to play by keyboard, read out with the grid. */
  readonly help: (rules: Rules) => string;
  /** A square's name. */
  readonly square: (facts: QuoridorSquareFacts) => string;
  /** The heading while the game goes on. */
  readonly turn: (player: string) => string;
  /** The heading when a player has won. */
  readonly won: (player: string) => string;
  /** The line under a player's name. */
  readonly fencesLeft: (count: number, rules: Rules) => string;
  /** The length of a pawn's shortest path. */
  readonly steps: (count: number) => string;
  /** The button that picks up a fence. */
  readonly fence: (orientation: "h" | "v", rules: Rules) => string;
  /** The button that confirms the fence in hand. */
  readonly place: (fence: string) => string;
  readonly cancel: string;
  readonly pass: string;
  readonly paths: string;
  readonly flip: string;
  /** The move list's name. */
  readonly moves: string;
  /** The button that confirms a step which a tap has only shown. */
  readonly stepTo: (square: string) => string;
  /** How to use the tray. */
  readonly tray: (rules: Rules) => string;
  /** Why the game ended. */
  readonly wonBy: string;
}

export const quoridorLabels: QuoridorLabels = {
  ...commonLabels,
  board: "Quoridor",
  player: (seat) => `Player ${seat}`,
  event(event, { rules }) {
    const player = this.player(event.seat);
    if (event.type === "step") return `${player} moved to ${event.to}.`;
    if (event.type === "wall") return `${player} placed a ${wallWord({ rules })} at ${event.wall}.`;
    return event.type === "win" ? `${player} wins.` : `${player} passed.`;
  },
  grid: "Squares",
  help: (rules) =>
    `Arrows move, Enter steps. H or V picks up a ${wallWord({ rules })}, Enter places it, Escape cancels.`,
  square: ({ square, player, fenced, legal, rules }) =>
    [square, player, ...fenced.map((side) => `${wallWord({ rules })} ${side}`), legal && "legal move"]
      .filter(Boolean)
      .join(", "),
  turn: (player) => `${player} to move`,
  won: (player) => `${player} wins`,
  fencesLeft: (count, rules) => `${counted(count, wallWord({ rules }))} left`,
  steps: (count) => counted(count, "step"),
  fence: (orientation, rules) => `${orientation === "h" ? "Horizontal" : "Vertical"} ${wallWord({ rules })}`,
  place: (fence) => `Place ${fence}`,
  cancel: "Cancel",
  pass: "Pass",
  paths: "Shortest paths",
  flip: "Flip the board",
  moves: "Moves",
  stepTo: (square) => `Go to ${square}`,
  tray: (rules) => `Drag a ${wallWord({ rules })}, or pick a groove`,
  wonBy: "First to the far side",
  offBoard(outcome) {
    return wordEnding(outcome, this.won(this.player(outcome.winner ?? 1)));
  },
};

/** What confirming a move that is held would do. */
export function confirmLabel(labels: QuoridorLabels, move: string): string {
  return isFence(move) ? labels.place(move) : labels.stepTo(move);
}
