// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes
import { generateSteps } from "../fast/generate.ts";
import { Position } from "../fast/position.ts";
import type { QuoridorState } from "../types.ts";

/** The exact result of a race. */
export interface SolvedRace {
  /** Whether the side to move wins. */
  readonly won: boolean;
  /** The game to its end, with the winner hurrying and the loser holding out. */
  readonly line: number[];
}

// A situation is the turn, the mover's cell and the other pawn's cell, in one number.
const SITUATIONS = 1 << 17;

function after(situation: number, step: number): number {
  return ((~situation & 0x10000) | ((situation & 255) << 8)) + step;
}

/** Every situation that can arise, as a graph that can be walked backward. */
interface Graph {
  /** The situations in which the mover has already lost. */
  readonly ended: number[];
  readonly moveCounts: Uint8Array;
  /** For each situation, where its chain of predecessors starts in `links`; 0 for none. */
  readonly firstLink: Int32Array;
  /** Pairs of a predecessor and the next link. */
  readonly links: number[];
}

/** Uses `board` as scratch: it is left with no pawns. */
function explore(board: Position, root: number): Graph {
  const graph = {
    ended: [] as number[],
    moveCounts: new Uint8Array(SITUATIONS),
    firstLink: new Int32Array(SITUATIONS),
    links: [0, 0],
  };
  board.occupied.fill(0);
  const steps = new Int32Array(8);
  const queue = [root];
  for (const situation of queue) {
    const mover = (situation >> 8) & 255;
    const other = situation & 255;
    if ((board.goals[other]! >> ((situation >> 16) ^ 1)) & 1) {
      graph.ended.push(situation);
      continue;
    }
    board.pawns[board.turn] = mover;
    board.occupied[mover] = board.occupied[other] = 1;
    const count = generateSteps(board, steps, 0);
    board.occupied[mover] = board.occupied[other] = 0;
    graph.moveCounts[situation] = count;
    for (let at = 0; at < count; at++) {
      const next = after(situation, steps[at]!);
      if (graph.firstLink[next] === 0 && next !== root) queue.push(next);
      graph.firstLink[next] = graph.links.push(situation, graph.firstLink[next]!) - 2;
    }
  }
  return graph;
}

/** Solves a two-player game in which no walls are left to place, jumps included. Null if neither side can force a win. */
export function solveRace(state: QuoridorState): SolvedRace | null {
  const position = new Position(state);
  const { turn, pawns } = position;
  const root = (turn << 16) | (pawns[turn]! << 8) | pawns[turn ^ 1]!;
  const { ended, moveCounts, firstLink, links } = explore(position, root);
  // Backward from the end, nearest first: the first move found to win is the fastest, and the last to lose the slowest.
  const best = new Int32Array(SITUATIONS).fill(-1);
  const won = new Uint8Array(SITUATIONS);
  const solved = ended;
  for (const situation of solved) {
    for (let link = firstLink[situation]!; link !== 0; link = links[link + 1]!) {
      const before = links[link]!;
      if (best[before] !== -1 || (won[situation] === 1 && --moveCounts[before]! > 0)) continue;
      best[before] = situation;
      won[before] = won[situation]! ^ 1;
      solved.push(before);
    }
  }
  const line: number[] = [];
  for (let situation = best[root]!; situation !== -1; situation = best[situation]!) line.push(situation & 255);
  return line.length > 0 ? { won: won[root] === 1, line } : null;
}
