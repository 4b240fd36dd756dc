// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes

import type { QuoridorState } from "../types.ts";
import { Distances } from "./distances.ts";
import { generateSteps } from "./fast/generate.ts";
import { Position } from "./fast/position.ts";

/** The exact result of a race. */
export interface SolvedRace {
  /** Whether the side to move wins. */
  readonly won: boolean;
  /** The game to its end, with the winner hurrying and the loser holding out. */
  readonly line: number[];
}

// A situation is the turn, the mover's cell and the other pawn's cell, in one number.
const SITUATIONS = 1 << 17;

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

/** Lists and counts the situations that one move leads to. Uses `board`, which has no pawns of its own, as scratch. */
function successors(board: Position, situation: number, into: Int32Array): number {
  const mover = (situation >> 8) & 255;
  const other = situation & 255;
  board.pawns[board.turn] = mover;
  board.occupied[mover] = board.occupied[other] = 1;
  const count = generateSteps(board, into, 0);
  board.occupied[mover] = board.occupied[other] = 0;
  for (let at = 0; at < count; at++) into[at]! += (~situation & 0x10000) | (other << 8);
  return count;
}

function explore(board: Position, root: number): Graph {
  const graph = {
    ended: [] as number[],
    moveCounts: new Uint8Array(SITUATIONS),
    firstLink: new Int32Array(SITUATIONS),
    links: [0, 0],
  };
  const options = new Int32Array(8);
  const queue = [root];
  for (const situation of queue) {
    if ((board.goals[situation & 255]! >> ((situation >> 16) ^ 1)) & 1) {
      graph.ended.push(situation);
      continue;
    }
    const count = successors(board, situation, options);
    graph.moveCounts[situation] = count;
    for (let at = 0; at < count; at++) {
      const next = options[at]!;
      if (graph.firstLink[next] === 0 && next !== root) queue.push(next);
      graph.firstLink[next] = graph.links.push(situation, graph.firstLink[next]!) - 2;
    }
  }
  return graph;
}

/** The plies that each situation lasts under best play: odd if the mover wins, and -1 if neither can force it. */
function lengths({ ended, moveCounts, firstLink, links }: Graph): Int16Array {
  const plies = new Int16Array(SITUATIONS).fill(-1);
  for (const situation of ended) plies[situation] = 0;
  // Backward from the end, nearest first: the first move found to win is the fastest, and the last to lose the slowest.
  const solved = [...ended];
  for (const situation of solved) {
    for (let link = firstLink[situation]!; link !== 0; link = links[link + 1]!) {
      const before = links[link]!;
      if (plies[before] !== -1 || (plies[situation]! & 1 && --moveCounts[before]! > 0)) continue;
      plies[before] = plies[situation]! + 1;
      solved.push(before);
    }
  }
  return plies;
}

/** Solves a two-player game in which no walls are left to place, jumps included. Null if neither side can force a win. */
export function solveRace(state: QuoridorState): SolvedRace | null {
  const board = new Position(state);
  const distances = new Distances(board);
  const root = (board.turn << 16) | (board.pawns[board.turn]! << 8) | board.pawns[board.turn ^ 1]!;
  board.occupied.fill(0);
  const plies = lengths(explore(board, root));
  const options = new Int32Array(8);
  const line: number[] = [];
  for (let situation = root, left = plies[root]! - 1; left >= 0; left--) {
    const map = distances.mapOf(situation >> 16);
    const toGoal = (next: number): number => distances.maps[map + (next & 255)]!;
    const best = options.subarray(0, successors(board, situation, options)).filter((next) => plies[next] === left);
    // Even the loser heads for its goal, in case the winner slips.
    situation = best.sort((one, other) => toGoal(one) - toGoal(other))[0]!;
    line.push(situation & 255);
  }
  return line.length > 0 ? { won: line.length % 2 === 1, line } : null;
}
