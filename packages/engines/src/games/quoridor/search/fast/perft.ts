import { ensureInteger } from "../../../../core/contract/checks.ts";
import { checkState } from "../../rules/check-state.ts";
import type { QuoridorState } from "../../types.ts";
import { countMoves, generateMoves } from "./generate.ts";
import { MAX_MOVES } from "./moves.ts";
import { Position } from "./position.ts";

const MAX_DEPTH = 64;

function countLeaves(position: Position, depth: number, moves: Int32Array, start: number): number {
  const end = generateMoves(position, moves, start);
  let leaves = 0;
  for (let at = start; at < end; at++) {
    const move = moves[at] as number;
    const from = position.make(move);
    leaves += depth === 2 ? countMoves(position, moves, end) : countLeaves(position, depth - 1, moves, end);
    position.unmake(move, from);
  }
  return leaves;
}

/** Counts the sequences of exactly `depth` legal moves from a state. A finished game has no moves. */
export function perft(state: QuoridorState, depth: number): number {
  ensureInteger(depth, "depth", 0, MAX_DEPTH);
  checkState(state);
  if (depth === 0) return 1;
  const position = new Position(state);
  const moves = new Int32Array(depth * MAX_MOVES);
  return depth === 1 ? countMoves(position, moves, 0) : countLeaves(position, depth, moves, 0);
}
