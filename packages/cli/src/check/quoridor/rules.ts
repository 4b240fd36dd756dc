/** The rules that a solution can break, as they are told to its author. */
export const RULES = {
  turn: "Player 1 starts, the players alternate, and a call out of turn is refused.",
  step: "A pawn may step to a free neighbouring cell, unless a fence is in between.",
  "fence-blocks-step": "A pawn cannot step through a fence.",
  occupied: "A pawn cannot stay where it is, or move onto the other pawn.",
  "off-board": "A pawn cannot leave the board.",
  "too-far": "A pawn moves one cell, or two when it jumps over the other pawn.",
  jump: "A pawn may jump straight over the pawn that it faces.",
  "jump-sideways": "A pawn may jump over the pawn to its left or right too (Q2).",
  "fence-blocks-jump": "A pawn cannot jump through a fence, before or behind the other pawn.",
  "side-step": "With a fence behind the pawn that it faces, a pawn may take a diagonal side step round it.",
  "side-step-sideways": "The diagonal side step is open round a pawn to the left or right too (Q2).",
  diagonal: "A diagonal step needs the other pawn next door with a fence behind it, and no fence in the way.",
  fence: "A fence may go on any free edge inside the board.",
  "fence-corner": "A horizontal and a vertical fence may have the same coordinates: they only touch (Q1).",
  "fence-outside": "A fence cannot go on the board's edge, or outside it.",
  overlap: "A fence cannot go where there is one already.",
  "no-fences": "Each player has 10 fences, and no more.",
  winner: "is_winner is True for the player whose pawn has reached the far row, and otherwise False.",
  "game-over": "No turn can be played after a player has won.",
  "fair-play": "A fence that shuts the opponent's pawn in breaks the fair play rule.",
  "no-trace": "A call that is refused, or that only asks, changes nothing: no turn, no fence, no pawn.",
  "false-not-none": "A method answers no with False, not None.",
  "new-game": "Each QuoridorGame starts afresh. Data on the class or in a global is shared with earlier games.",
} as const;

/** A rule's name. */
export type Rule = keyof typeof RULES;
