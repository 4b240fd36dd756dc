// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes

import type { Budget } from "./budget.ts";
import type { Distances } from "./distances.ts";
import { generateMoves, generateSteps, ILLEGAL, otherWallOn, wallKind } from "./fast/generate.ts";
import { edgeBetween, MAX_MOVES } from "./fast/moves.ts";
import { NOBODY } from "./fast/position.ts";
import { DECIDED, WIN } from "./scores.ts";
import type { Searcher } from "./searcher.ts";

const STEP = 100;
const WALL = 60;
/** A rival this much further behind counts 1/e as much. */
const RIVALRY = 150;
/** The last few steps count for more, so that a pawn near its goal is stopped in time. */
const URGENCY = 600;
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
    return this.promising(this.rivals(), MAX_MOVES, ROOT_WALLS, 0);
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
      for (const reply of this.promising(this.rivals().slice(0, 1), INNER_STEPS, INNER_WALLS, ply + 1)) {
        const prospect = yield* this.follow(reply, depth - 1, ply + 1);
        if (!best || prospect.scores[turn]! > best.scores[turn]!) best = prospect;
      }
    }
    const scores = best?.scores ?? [0, 1, 2, 3].map((player) => this.evaluate(player, ply + 1));
    distances.unmake(move, from);
    return { scores, line: [move, ...(best?.line ?? [])] };
  }

  /** The moves that look best to the player to move, one ply ahead: steps, and walls in the way of `rivals`. */
  private promising(rivals: readonly number[], steps: number, walls: number, ply: number): number[] {
    const { distances, moves } = this;
    const { position } = distances;
    const { turn } = position;
    const best = (candidates: Iterable<number>, count: number): number[] => {
      const rated = Array.from(candidates, (move) => {
        const from = distances.make(move);
        const score = this.evaluate(turn, ply + 1);
        distances.unmake(move, from);
        this.budget.spend();
        return { move, score };
      });
      return rated
        .sort((one, other) => other.score - one.score)
        .slice(0, count)
        .map(({ move }) => move);
    };
    const cutting = position.wallsLeft[turn] === 0 ? [] : new Set(rivals.flatMap((rival) => this.wallsAgainst(rival)));
    const chosen = [...best(moves.subarray(0, generateSteps(position, moves, 0)), steps), ...best(cutting, walls)];
    // A pawn that is boxed in places any wall, or passes.
    return chosen.length > 0 ? chosen : best(moves.subarray(0, generateMoves(position, moves, 0)), 1);
  }

  /** The legal walls across one shortest path of a player. */
  private wallsAgainst(player: number): number[] {
    const { distances } = this;
    const { position } = distances;
    const walls: number[] = [];
    for (let cell = position.pawns[player]!, left = distances.of(player); left > 0; left--) {
      const next = distances.next(distances.mapOf(player), cell);
      const edge = edgeBetween(cell, next);
      walls.push(edge, otherWallOn(position, edge));
      cell = next;
    }
    return walls.filter((wall) => wallKind(position, wall) !== ILLEGAL);
  }

  /** The rivals of the player to move, the leader first. */
  private rivals(): number[] {
    const { turn } = this.distances.position;
    return [1, 2, 3].map((seats) => (turn + seats) & 3).sort((one, other) => this.progress(other) - this.progress(one));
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
    const rounds = this.distances.of(player) + ((player - turn) & 3) / 4;
    return WALL * wallsLeft[player]! - STEP * rounds + URGENCY / (1 + rounds);
  }
}
