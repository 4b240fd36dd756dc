import { ensure, ensureInteger, isObject, quote } from "../core/checks.ts";
import type { Seat } from "../core/contract.ts";
import { isOnBoard, shortestPath, wallFault } from "./rules.ts";
import { readSquare } from "./squares.ts";
import type { QuoridorState } from "./types.ts";

export const MAX_WALLS = 99;

/** Throws unless the rule set, the size and the number of players go together. */
export function checkBoard({ rules, width, height }: Record<string, unknown>, players: unknown, code: string): void {
  const official = rules === "official";
  ensure(official || rules === "course", code, `rules must be "course" or "official", not ${quote(rules)}.`);
  ensureInteger(width, "width", 3, 13, code);
  ensureInteger(height, "height", 3, 13, code);
  ensure(
    players === 2 || (players === 4 && official),
    code,
    `players must be 2, or 4 with rules "official", not ${quote(players)}.`,
  );
}

/** Throws unless the pawns and walls could stand so. Returns the seat whose pawn has arrived, if any. */
export function checkPieces(state: QuoridorState, code: string): Seat | null {
  const { pawns, wallsLeft } = state;
  const walls: string[] = [];
  const bare = { ...state, walls };
  let winner: Seat | null = null;
  ensureInteger(state.turn, "turn", 1, pawns.length, code);
  ensure(wallsLeft.length === pawns.length, code, "Each pawn needs one count of walls left.");
  for (const [index, pawn] of pawns.entries()) {
    const square = readSquare(pawn);
    const free = square && !square.orientation && isOnBoard(state, square) && pawns.indexOf(pawn) === index;
    ensure(free, code, `Pawn ${quote(pawn)} is not on a free square of the board.`);
    ensureInteger(wallsLeft[index], "wallsLeft", 0, MAX_WALLS, code);
    if (shortestPath(bare, index + 1).length === 1) {
      ensure(!winner, code, "Two pawns are on their goals.");
      winner = index + 1;
    }
  }
  for (const wall of state.walls) {
    const fault = readSquare(wall)?.orientation ? wallFault(bare, wall)?.message : "That is no wall.";
    ensure(!fault, code, `${quote(wall)}: ${fault}`);
    walls.push(wall);
  }
  return winner;
}

export function checkState(value: unknown): void {
  const code = "bad-state";
  ensure(isObject(value), code, `A state must be an object, not ${quote(value)}.`);
  for (const name of ["pawns", "walls", "wallsLeft", "recent"])
    ensure(Array.isArray(value[name]), code, `${name} must be a list.`);
  const state = value as unknown as QuoridorState;
  const { last } = state;
  checkBoard(value, state.pawns.length, code);
  ensure(checkPieces(state, code) === state.winner, code, "winner does not match the pawns.");
  const isMove = state.pawns[(last?.seat ?? 0) - 1] && (last?.action === "pass" || readSquare(last?.action));
  ensure(
    last === null || (isMove && (last.from === null || readSquare(last.from))),
    code,
    "last must be a move or null.",
  );
}
