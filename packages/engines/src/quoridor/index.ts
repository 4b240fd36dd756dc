export { quoridor } from "./engine.ts";
export { QuoridorGame } from "./handout.ts";
export { formatPosition, parsePosition } from "./position-string.ts";
export { pawnMoves, shortestPath } from "./rules.ts";
export { goalOf, type QuoridorGoal, type QuoridorSquare, readSquare, squareName, wallLength } from "./squares.ts";
export type { QuoridorAction, QuoridorEvent, QuoridorOptions, QuoridorState } from "./types.ts";
