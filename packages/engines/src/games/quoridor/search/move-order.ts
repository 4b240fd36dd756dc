// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes

import type { Distances } from "./distances.ts";
import { generateMoves, generateSteps, ILLEGAL, otherWallOn, wallKind } from "./fast/generate.ts";
import { acrossOf, alongOf, edgeBetween, HORIZONTAL, MAX_MOVES, PASS } from "./fast/moves.ts";
import { MAX_PLY } from "./scores.ts";

const FIRST = 1 << 19;
const FORWARD = 1 << 17;
const KILLER = 1 << 16;
const CUTTING = 4000;
const SIDESTEP = 3000;
const TOUCHING = 650;
const BESIDE_OWN_PATH = 500;
const HISTORY_LIMIT = 8192;
// Keeps every rank positive, so that a rank and its move fit one number.
const BASE = 2 * HISTORY_LIMIT;

/** Lists the moves of each ply of a two-player search, and hands them out likeliest first. */
export class MoveOrder {
  /** `MAX_MOVES` for each ply: a move in the low ten bits, and its rank above. */
  private readonly list = new Int32Array((MAX_PLY + 1) * MAX_MOVES);
  /** How often each player's move has refuted a line lately, less how often it has failed to. */
  private readonly history = new Int32Array(2 * 1024);
  /** The wall that last refuted a line at each ply. */
  private readonly killers = new Int32Array(MAX_PLY + 1);
  /** Marks equal to `stamp` belong to the present listing, which saves clearing them. */
  private readonly cutting = new Int32Array(PASS);
  private readonly nearOwnPath = new Int32Array(256 + 32);
  private stamp = 0;
  private readonly distances: Distances;

  constructor(distances: Distances) {
    this.distances = distances;
  }

  /** Lists a ply's moves and returns how many. With `narrow`, the only walls are those across the opponent's path. */
  generate(ply: number, first: number, narrow: boolean): number {
    const { list } = this;
    const { position } = this.distances;
    const start = ply * MAX_MOVES;
    let end = generateSteps(position, list, start);
    if (position.wallsLeft[position.turn] !== 0) {
      this.stamp++;
      end = this.listCuttingWalls(end);
      if (narrow) end = this.listExtra(this.listExtra(end, first), this.killers[ply]!);
      else {
        this.markOwnPath();
        end = generateMoves(position, list, start);
      }
    }
    for (let at = start; at < end; at++) {
      const move = list[at]!;
      list[at] = ((BASE + (move === first ? FIRST : this.rank(move, ply))) << 10) | move;
    }
    return end - start;
  }

  /** The best of the moves from `index` on, which it moves to `index`. */
  pick(ply: number, index: number, count: number): number {
    const { list } = this;
    const front = ply * MAX_MOVES + index;
    let best = front;
    for (let at = front + 1; at < front - index + count; at++) if (list[at]! > list[best]!) best = at;
    const picked = list[best]!;
    list[best] = list[front]!;
    list[front] = picked;
    return picked & 1023;
  }

  /** Learns that the move at `index` refuted the line, and that those before it did not. */
  reward(ply: number, index: number, depth: number): void {
    const { history, list } = this;
    const bonus = Math.min(16 * depth * depth, 1500);
    for (let tried = 0; tried <= index; tried++) {
      const move = list[ply * MAX_MOVES + tried]! & 1023;
      const at = this.distances.position.turn * 1024 + move;
      history[at]! += (tried === index ? bonus : -bonus) - (((history[at]! * bonus) / HISTORY_LIMIT) | 0);
      if (tried === index && move >= HORIZONTAL) this.killers[ply] = move;
    }
  }

  private rank(move: number, ply: number): number {
    const { distances, stamp, nearOwnPath } = this;
    const { turn, enclosures, long } = distances.position;
    const history = this.history[turn * 1024 + move]!;
    if (move < HORIZONTAL) {
      const gain = distances.gain(move);
      return history + (gain > 0 ? FORWARD + gain * HISTORY_LIMIT : SIDESTEP);
    }
    if (move === this.killers[ply]) return KILLER;
    const cell = move & 255;
    const start = cell + acrossOf(move);
    const end = start + (long ? 2 : 1) * alongOf(move);
    const touches =
      ((enclosures.touched[start >> 4]! >> (start & 15)) | (enclosures.touched[end >> 4]! >> (end & 15))) & 1;
    const near =
      nearOwnPath[cell] === stamp ||
      nearOwnPath[cell + 1] === stamp ||
      nearOwnPath[cell + 16] === stamp ||
      nearOwnPath[cell + 17] === stamp;
    return history + (this.cutting[move] === stamp ? CUTTING : 0) + touches * TOUCHING + (near ? BESIDE_OWN_PATH : 0);
  }

  /** A wall that lengthens the opponent's way cuts every shortest path, so following one finds them all. */
  private listCuttingWalls(start: number): number {
    const { distances } = this;
    const { position } = distances;
    const opponent = position.turn ^ 1;
    const map = distances.mapOf(opponent);
    let end = start;
    for (let cell = position.pawns[opponent]!, left = distances.of(opponent); left > 0; left--) {
      const next = distances.next(map, cell);
      const edge = edgeBetween(cell, next);
      end = this.listExtra(this.listExtra(end, edge), otherWallOn(position, edge));
      cell = next;
    }
    return end;
  }

  private listExtra(end: number, move: number): number {
    if (move < HORIZONTAL || move >= PASS || this.cutting[move] === this.stamp) return end;
    if (wallKind(this.distances.position, move) === ILLEGAL) return end;
    this.cutting[move] = this.stamp;
    this.list[end] = move;
    return end + 1;
  }

  private markOwnPath(): void {
    const { distances } = this;
    const { turn, pawns } = distances.position;
    const map = distances.mapOf(turn);
    for (let cell = pawns[turn]!, left = distances.of(turn); left > 0; left--) {
      this.nearOwnPath[cell] = this.stamp;
      cell = distances.next(map, cell);
    }
  }
}
