// Scores are from the side to move, in about hundredths of a step.

/** The deepest that a line is followed. */
export const MAX_PLY = 64;
/** A win in n plies scores `WIN - n`. */
export const WIN = 30_000;
/** Scores beyond this are wins. */
export const PROVEN = 10_000;
/** A race that walls can no longer turn, and that should end in n plies, scores `RACE - n`. */
export const RACE = 9000;
/** Scores beyond this count plies, not steps. */
export const DECIDED = 8000;
export const INFINITE = 32_000;
/** The most that an undecided game scores. */
export const OPEN_GAME = 6000;
