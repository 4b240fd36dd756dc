import type { Seat } from "gridplay/engines";
import { type QuoridorState, quoridor } from "gridplay/engines/quoridor";
import { type Call, type Cell, distance, type FenceCall, fence, LAST, move, pawnOf } from "./calls.ts";
import { plays, type Ruling } from "./referee.ts";

/** A pawn's walk on an empty board, along one axis and then the other. */
function walk(player: Seat, to: Cell, firstAxis: 0 | 1): Call[] {
  const at: [number, number] = [...pawnOf(quoridor.start(), player)];
  const calls: Call[] = [];
  for (const axis of firstAxis ? ([1, 0] as const) : ([0, 1] as const)) {
    while (at[axis] !== to[axis]) {
      at[axis] += Math.sign(to[axis] - at[axis]);
      calls.push(move(player, [...at]));
    }
  }
  return calls;
}

/** Both pawns walk straight to their places. A player who has arrived places `fences`, and then fences out of the way. */
function directGame(goal: QuoridorState, fences: readonly FenceCall[], axes: readonly [0 | 1, 0 | 1]): Call[] {
  const walks = axes.map((axis, index) => walk(index + 1, pawnOf(goal, index + 1), axis));
  const farColumn = pawnOf(goal, goal.turn)[0] > LAST / 2 ? 0 : LAST;
  const waiting = [...fences];
  const calls: Call[] = [];
  let spare = 0;
  for (
    let player = 1;
    walks.some((steps) => steps.length) || waiting.length || player !== goal.turn;
    player = 3 - player
  ) {
    const next = walks[player - 1]?.shift() ?? waiting.shift() ?? fence(player, "h", [farColumn, ++spare]);
    calls.push({ ...next, player });
  }
  return calls;
}

/**
 * Short games that reach the position before `game[cut]` with fewer and fewer of its fences left out, and go on as
 * `game` does. Leaving calls out cannot straighten a pawn's wandering; this does. Some of them may be illegal.
 */
export function* shortcuts(game: readonly Ruling[], cut: number): Generator<Call[]> {
  const { before, call } = game[cut] as Ruling;
  const pawn = pawnOf(before, call.player);
  const focus = call.method === "is_winner" ? pawn : call.at;
  const remoteness = ({ at }: FenceCall): number => distance(at, focus) + distance(at, pawn);
  const fences = game
    .slice(0, cut)
    .flatMap((ruling) => (plays(ruling) && ruling.call.method === "place_fence" ? [ruling.call] : []))
    .sort((a, b) => remoteness(a) - remoteness(b));
  const rest = game.slice(cut).map((ruling) => ruling.call);
  for (let count = 0; count <= fences.length; count++) {
    for (const axes of [
      [1, 1],
      [0, 0],
      [0, 1],
      [1, 0],
    ] as const) {
      yield [...directGame(before, fences.slice(0, count), axes), ...rest];
    }
  }
}
