// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes
import { generateMoves } from "../fast/generate.ts";
import { isWall, MAX_MOVES } from "../fast/moves.ts";
import { NOBODY } from "../fast/position.ts";
import type { Budget } from "./budget.ts";
import type { Distances } from "./distances.ts";
import { DECIDED, WIN } from "./scores.ts";
import type { Searcher } from "./searcher.ts";

const STEP = 100;
const WALL = 60;
/** A rival this much further behind counts 1/e as much. */
const RIVALRY = 150;
const ROOT_WALLS = 8;
const INNER_WALLS = 2;
const INNER_STEPS = 2;

/** Where a line of play ends, as each player sees it. */
interface Prospect {
  readonly scores: readonly number[];
  readonly line: readonly number[];
}

/**
 * Max^n search: each of four players picks what is best for itself, among its few most promising moves.
 * Alpha-beta would have to assume that the three others conspire, and a player who believes that gives up.
 */
export class FourPlayers implements Searcher {
  private readonly distances: Distances;
  private readonly budget: Budget;
  private readonly moves = new Int32Array(MAX_MOVES);
  private latest: readonly number[] = [];

  constructor(distances: Distances, budget: Budget) {
    this.distances = distances;
    this.budget = budget;
  }

  rootMoves(): number[] {
    return this.promising(MAX_MOVES, ROOT_WALLS, 0);
  }

  *score(move: number, depth: number): Generator<void, number> {
    const { scores, line } = yield* this.follow(move, depth, 0);
    this.latest = line;
    return Math.round(scores[this.distances.position.turn]!);
  }

  line(): number[] {
    return [...this.latest];
  }

  private *follow(move: number, depth: number, ply: number): Generator<void, Prospect> {
    const { distances } = this;
    const from = distances.make(move);
    const { turn, winner } = distances.position;
    let best: Prospect | undefined;
    if (this.budget.spend()) yield* this.budget.pause();
    if (!this.budget.spent && depth > 1 && winner === NOBODY) {
      for (const reply of this.promising(INNER_STEPS, INNER_WALLS, ply + 1)) {
        const prospect = yield* this.follow(reply, depth - 1, ply + 1);
        if (!best || prospect.scores[turn]! > best.scores[turn]!) best = prospect;
      }
    }
    const scores = best?.scores ?? [0, 1, 2, 3].map((player) => this.evaluate(player, ply + 1));
    distances.unmake(move, from);
    return { scores, line: [move, ...(best?.line ?? [])] };
  }

  /** The steps and the walls that look best to the player to move, one ply ahead. */
  private promising(steps: number, walls: number, ply: number): number[] {
    const { distances } = this;
    const { turn } = distances.position;
    const rated: { move: number; score: number }[] = [];
    for (const move of this.moves.subarray(0, generateMoves(distances.position, this.moves, 0))) {
      const before = this.totalDistance();
      const from = distances.make(move);
      if (!isWall(move) || this.totalDistance() > before || rated.length === 0) {
        rated.push({ move, score: this.evaluate(turn, ply + 1) });
      }
      distances.unmake(move, from);
      this.budget.spend();
    }
    const ranked = rated.sort((one, other) => other.score - one.score).map(({ move }) => move);
    return [...ranked.filter((move) => !isWall(move)).slice(0, steps), ...ranked.filter(isWall).slice(0, walls)];
  }

  private totalDistance(): number {
    const { distances } = this;
    return distances.of(0) + distances.of(1) + distances.of(2) + distances.of(3);
  }

  /** A player's lead over its rivals, among whom the leader counts most. */
  private evaluate(player: number, ply: number): number {
    const { winner } = this.distances.position;
    if (winner === player) return WIN - ply;
    // Among lost lines, prefer the one that ends nearest to the goal: the others may not play as expected.
    if (winner !== NOBODY) return ply * STEP - DECIDED + this.progress(player) / 4;
    let rivals = 0;
    for (let other = 1; other < 4; other++) rivals += Math.exp(this.progress((player + other) & 3) / RIVALRY);
    return this.progress(player) - RIVALRY * Math.log(rivals / 3);
  }

  private progress(player: number): number {
    const { wallsLeft, turn } = this.distances.position;
    return WALL * wallsLeft[player]! - STEP * (this.distances.of(player) + ((player - turn) & 3) / 4);
  }
}
