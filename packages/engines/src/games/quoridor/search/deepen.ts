import type { QuoridorAction, QuoridorState } from "../types.ts";
import { AlphaBeta } from "./alpha-beta.ts";
import { Budget, type PauseDue } from "./budget.ts";
import { Distances } from "./distances.ts";
import { decode, HORIZONTAL } from "./fast/moves.ts";
import { Position } from "./fast/position.ts";
import { FourPlayers } from "./four-players.ts";
import { solveRace } from "./race.ts";
import { DECIDED, INFINITE, MAX_PLY, PROVEN, WIN } from "./scores.ts";
import type { Searcher } from "./searcher.ts";

/** When a search stops: at the first of these that it reaches. */
export interface SearchLimits {
  /** Milliseconds to think. */
  readonly timeMs?: number;
  /** Plies to look ahead, from 1 to 64. */
  readonly depth?: number;
  /** About how many positions to visit. Unlike time, this gives the same answer on every machine. */
  readonly nodes?: number;
}

/** What a search found. */
export interface SearchResult {
  /** The best move. */
  readonly action: QuoridorAction;
  /**
   * For the side to move. Within ±6000 it is the lead, in about hundredths of a step. Beyond ±8000 walls can no longer
   * turn the race. Beyond ±10000 the game is forced, and ends in 30000 plies less the score's size. With four players
   * it is only what the search expects if each rival plays for itself.
   */
  readonly score: number;
  /** How many plies ahead the move was searched. */
  readonly depth: number;
  /** The expected play, starting with `action`. */
  readonly line: readonly QuoridorAction[];
  /** How many positions were visited. */
  readonly nodes: number;
}

/** A search as plain data, which can be sent to a worker. */
export interface SearchJob {
  readonly state: QuoridorState;
  readonly limits: SearchLimits;
  /** Added to the scores of root moves while the game is open: a bot's whims and its dislike of repeating. */
  readonly bias?: Readonly<Record<QuoridorAction, number>>;
}

interface RootMove {
  readonly move: number;
  readonly bias: number;
  /** 1 for a step toward the goal. It settles ties in a lost game, in case the winner slips. */
  readonly hope: number;
}

type Found = Pick<SearchResult, "score" | "depth"> & { readonly line: readonly number[] };

const NODES_A_MILLISECOND = 1500;

function tableBits({ timeMs = Infinity, nodes = Infinity, depth = MAX_PLY }: SearchLimits): number {
  const expected = Math.min(timeMs * NODES_A_MILLISECOND, nodes, 200 * 2 ** depth);
  // Most nodes are leaves, which are not stored.
  return Math.min(21, Math.max(10, Math.ceil(Math.log2(expected / 3))));
}

function bonus({ bias, hope }: RootMove, score: number): number {
  return score > DECIDED ? 0 : score < -DECIDED ? hope : bias;
}

/** Searches one ply deeper each time, the best move so far first, so that an unfinished iteration counts too. */
function* iterate(searcher: Searcher, moves: RootMove[], budget: Budget, maxDepth: number): Generator<void, Found> {
  let found: Found = { score: 0, depth: 0, line: [] };
  for (let depth = 1; depth <= maxDepth; depth++) {
    let best = -INFINITE;
    for (let rank = 0; rank < moves.length; rank++) {
      const root = moves[rank] as RootMove;
      const toBeat = best - bonus(root, best);
      const score = yield* searcher.score(root.move, depth, toBeat, rank);
      if (budget.spent) return found;
      if (score <= toBeat) continue;
      best = score + bonus(root, score);
      found = { score, depth, line: searcher.line() };
      moves.unshift(...moves.splice(rank, 1));
    }
    budget.enforced = true;
    if (Math.abs(found.score) > PROVEN && WIN - Math.abs(found.score) <= depth) break;
  }
  return found;
}

function exactRace(state: QuoridorState): Found | null {
  const race = state.pawns.length === 2 && state.wallsLeft.every((count) => count === 0) ? solveRace(state) : null;
  return race && { score: (race.won ? 1 : -1) * (WIN - race.line.length), depth: race.line.length, line: race.line };
}

/** Runs a search. It yields whenever `pauseDue` says so, and never without it. */
export function* deepen({ state, limits, bias }: SearchJob, pauseDue?: PauseDue): Generator<void, SearchResult> {
  const budget = new Budget(limits.nodes ?? Infinity, limits.timeMs ?? Infinity, pauseDue);
  let found = exactRace(state);
  if (!found) {
    const distances = new Distances(new Position(state));
    const searcher =
      state.pawns.length === 2
        ? new AlphaBeta(distances, budget, tableBits(limits))
        : new FourPlayers(distances, budget);
    const moves = searcher.rootMoves().map((move) => ({
      move,
      bias: bias?.[decode(move)] ?? 0,
      hope: Number(move < HORIZONTAL && distances.gain(move) > 0),
    }));
    found = yield* iterate(searcher, moves, budget, limits.depth ?? MAX_PLY);
  }
  const line = found.line.map(decode);
  return { action: line[0] as QuoridorAction, score: found.score, depth: found.depth, line, nodes: budget.nodes };
}
