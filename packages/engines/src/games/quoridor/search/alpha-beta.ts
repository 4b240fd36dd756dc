// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes

import type { Budget } from "./budget.ts";
import type { Distances } from "./distances.ts";
import { evaluate } from "./evaluate.ts";
import { generateSteps } from "./fast/generate.ts";
import { NO_MOVE, PASS } from "./fast/moves.ts";
import { NOBODY } from "./fast/position.ts";
import { MoveOrder } from "./move-order.ts";
import { INFINITE, MAX_PLY, PROVEN, WIN } from "./scores.ts";
import type { Searcher } from "./searcher.ts";
import { LOWER_BOUND, Table, UPPER_BOUND } from "./table.ts";

const SAFE_LEAD = 125;
const SAFE_LEAD_DEPTH = 6;
const NARROW_DEPTH = 2;
const LATE_MOVES = 7;
const LATE_GROWTH = 2;
const REDUCTION = 0.5;
const NULL_DEPTH = 3;
const NULL_REDUCTION = 3;
const LINE = MAX_PLY + 2;

/** Principal variation search for two players, with a transposition table, null moves and late move reductions. */
export class AlphaBeta implements Searcher {
  private readonly distances: Distances;
  private readonly budget: Budget;
  private readonly table: Table;
  private readonly order: MoveOrder;
  private readonly steps = new Int32Array(8);
  /** The best line from each ply, ended by `NO_MOVE`. */
  private readonly lines = new Int16Array(LINE * LINE);

  constructor(distances: Distances, budget: Budget, tableBits: number) {
    this.distances = distances;
    this.budget = budget;
    this.table = new Table(tableBits);
    this.order = new MoveOrder(distances);
  }

  rootMoves(): number[] {
    const count = this.order.generate(0, NO_MOVE, false);
    return Array.from({ length: count }, (_, index) => this.order.pick(0, index, count));
  }

  *score(move: number, depth: number, toBeat: number, rank: number): Generator<void, number> {
    let score: number;
    // After a pause the move starts again, and the table has kept what was finished.
    do score = this.tryMove(move, rank, depth, toBeat, INFINITE, 0);
    while (yield* this.budget.pause());
    this.extendLine(move, 0);
    return score;
  }

  line(): number[] {
    return [...this.lines.subarray(0, this.lines.indexOf(NO_MOVE))];
  }

  /** Searches the first move in full. A later one must first show, in a cheaper search, that it may be better. */
  private tryMove(move: number, rank: number, depth: number, alpha: number, beta: number, ply: number): number {
    const { distances } = this;
    this.table.advance(distances.position, move, ply);
    const from = distances.make(move);
    let score = alpha + 1;
    if (rank > 0) {
      const reduction =
        depth < 3 || rank < 2 ? 0 : Math.min(depth - 2, (0.5 + REDUCTION * Math.log(depth) * Math.log(rank)) | 0);
      if (reduction > 0) score = 0 - this.search(depth - 1 - reduction, ~alpha, 0 - alpha, ply + 1, true);
      if (score > alpha) score = 0 - this.search(depth - 1, ~alpha, 0 - alpha, ply + 1, true);
    }
    if (rank === 0 || (score > alpha && score < beta)) {
      score = 0 - this.search(depth - 1, 0 - beta, 0 - alpha, ply + 1, move !== PASS);
    }
    distances.unmake(move, from);
    return score;
  }

  private search(depth: number, alpha: number, beta: number, ply: number, mayPass: boolean): number {
    const { distances, table } = this;
    this.lines[ply * LINE] = NO_MOVE;
    if (this.budget.spend()) return 0;
    if (distances.position.winner !== NOBODY) return ply - WIN;
    if (this.winsAtOnce(ply)) return WIN - ply - 1;
    if (depth <= 0 || ply >= MAX_PLY) return evaluate(distances, ply);
    // No line from here can beat a win that is already known to be this fast.
    if (alpha >= WIN - ply - 3) return WIN - ply - 3;

    table.probe(ply);
    const { move: first, bound, score: known } = table;
    if (beta - alpha === 1) {
      if (table.depth >= depth && bound & (known >= beta ? LOWER_BOUND : UPPER_BOUND)) return known;
      // Nothing is taken on trust where a win is at stake, so that a win that is reported is real.
      const standing = Math.abs(beta) < PROVEN ? evaluate(distances, ply) : -INFINITE;
      if (depth <= SAFE_LEAD_DEPTH && standing - SAFE_LEAD * depth >= beta) return standing;
      if (mayPass && depth >= NULL_DEPTH && standing >= beta) {
        if (this.tryMove(PASS, 0, depth - NULL_REDUCTION, alpha, beta, ply) >= beta) return beta;
      }
    }
    return this.searchMoves(first, depth, alpha, beta, ply, depth <= NARROW_DEPTH);
  }

  private searchMoves(first: number, depth: number, floor: number, beta: number, ply: number, narrow: boolean): number {
    const { order } = this;
    const count = order.generate(ply, first, narrow);
    const enough = narrow ? count : LATE_MOVES + LATE_GROWTH * depth * depth;
    let alpha = floor;
    let best = -INFINITE;
    let bestMove = first;
    for (let rank = 0; rank < count && (rank < enough || best < -PROVEN); rank++) {
      const move = order.pick(ply, rank, count);
      const score = this.tryMove(move, rank, depth, alpha, beta, ply);
      if (this.budget.halted) return 0;
      if (score <= best) continue;
      best = score;
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      this.extendLine(move, ply);
      if (score < beta) continue;
      order.reward(ply, rank, depth);
      break;
    }
    const { wallsLeft, turn } = this.distances.position;
    if (narrow && best < -PROVEN && wallsLeft[turn] !== 0)
      return this.searchMoves(first, depth, floor, beta, ply, false);
    this.table.store(ply, depth, bestMove, (best > floor ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0), best);
    return best;
  }

  private winsAtOnce(ply: number): boolean {
    const { position } = this.distances;
    if (this.distances.of(position.turn) > 2) return false;
    for (let at = generateSteps(position, this.steps, 0) - 1; at >= 0; at--) {
      if (((position.goals[this.steps[at]!]! >> position.turn) & 1) === 0) continue;
      this.lines[ply * LINE] = this.steps[at]!;
      this.lines[ply * LINE + 1] = NO_MOVE;
      return true;
    }
    return false;
  }

  private extendLine(move: number, ply: number): void {
    const { lines } = this;
    let at = ply * LINE;
    lines[at] = move;
    while (lines[at] !== NO_MOVE) {
      lines[at + 1] = lines[at + LINE]!;
      at++;
    }
  }
}
