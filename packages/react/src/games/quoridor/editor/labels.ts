import type { QuoridorOptions } from "gridplay/engines/quoridor";
import { wallWord } from "#engines";
import { type QuoridorLabels, quoridorLabels } from "../labels.ts";

type Rules = QuoridorOptions["rules"];

/** Every visible and spoken string of a `Quoridor.Editor`. */
export interface EditorLabels
  extends Pick<QuoridorLabels, "player" | "grid" | "square" | "fence" | "undo" | "redo" | "invalid"> {
  /** The whole editor's accessible name. */
  readonly editor: string;
  /** How to edit by keyboard, read out with the grid. */
  readonly help: (rules: Rules) => string;
  /** How to edit, shown while the position is possible. */
  readonly tip: (rules: Rules) => string;
  /** The button that picks up a pawn. */
  readonly pawn: (player: string) => string;
  /** The button that takes the pawn that is picked up off the board. */
  readonly takeOff: string;
  /** The name of the field for a player's walls. */
  readonly inHand: (player: string) => string;
  readonly toMove: string;
  readonly rules: string;
  /** A choice in the field for the rules. */
  readonly ruleSet: (rules: Rules) => string;
  /** The name of the position string's field. */
  readonly position: string;
  /** The button that goes back to a game's first position. */
  readonly reset: string;
  readonly play: string;
  /** Why a position with a missing pawn is impossible. */
  readonly offBoard: (player: string) => string;
  /** Why a position that is possible cannot be played. */
  readonly over: (player: string) => string;
  /** Says why a position is impossible. */
  readonly impossible: (cause: string) => string;
}

const { player, grid, square, fence, undo, redo, invalid } = quoridorLabels;

export const editorLabels: EditorLabels = {
  ...{ player, grid, square, fence, undo, redo, invalid },
  editor: "Position editor",
  help: (rules) =>
    `Arrows move. A number puts that player's pawn here, and Delete takes a pawn off. H or V adds or removes a ${wallWord({ rules })}.`,
  tip: (rules) => `Drag pieces on, about and off. A tap on a groove adds or removes a ${wallWord({ rules })}.`,
  pawn: (player) => `${player}'s pawn`,
  takeOff: "Take off",
  inHand: (player) => `${player} has in hand`,
  toMove: "To move",
  rules: "Rules",
  ruleSet: (rules) => (rules === "course" ? "Course" : "Official"),
  position: "Position",
  reset: "Start over",
  play: "Play from here",
  offBoard: (player) => `${player}'s pawn is off the board.`,
  over: (player) => `${player} has already won.`,
  impossible: (cause) => `Impossible. ${cause}`,
};
