// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes
import { HORIZONTAL, NO_MOVE, PASS } from "./fast/moves.ts";
import type { Position } from "./fast/position.ts";
import { DECIDED, MAX_PLY } from "./scores.ts";

/** A stored score is at least the true one, at most the true one, or both. */
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;

// Where the features of a position start among the keys. Walls and PASS, which stands for the turn, use their own numbers.
const PAWN_KEYS = 1024;
const WALLS_LEFT_KEYS = 1536;
const FEATURES = 1664;

/** A transposition table for two players, with the Zobrist hash of each position on the current line. */
export class Table {
  /** What `probe` found. */
  move = NO_MOVE;
  depth = 0;
  bound = 0;
  score = 0;
  private readonly keys = new Int32Array(2 * FEATURES);
  /** Two words a ply: one picks the entry, the other verifies it. They are relative to the root's, which is zero. */
  private readonly hashes = new Int32Array(2 * (MAX_PLY + 2));
  private readonly entries: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.entries = new Int32Array(3 << bits);
    this.mask = (1 << bits) - 1;
    // Feature 0 stands for no change, and keeps keys of zero.
    for (let index = 2; index < this.keys.length; index++) {
      // Multiplied and shifted, because the keys of a linear generator cancel each other under xor.
      let key = Math.imul(index + 1, 0x9e3779b1);
      key = Math.imul(key ^ (key >>> 15), 0x85ebca6b);
      key = Math.imul(key ^ (key >>> 13), 0xc2b2ae35);
      this.keys[index] = key ^ (key >>> 16);
    }
  }

  /** Hashes the position that `move` will lead to from the one at `ply`. */
  advance({ turn, pawns, wallsLeft }: Position, move: number, ply: number): void {
    const { keys, hashes } = this;
    let one = 0;
    let other = 0;
    if (move < HORIZONTAL) {
      one = PAWN_KEYS + turn * 256 + pawns[turn]!;
      other = PAWN_KEYS + turn * 256 + move;
    } else if (move !== PASS) {
      one = move;
      // The walls on the board and the first player's stock give the second's.
      other = turn === 0 ? WALLS_LEFT_KEYS + wallsLeft[0]! : 0;
    }
    for (let word = 0; word < 2; word++) {
      const change = keys[2 * one + word]! ^ keys[2 * PASS + word]! ^ keys[2 * other + word]!;
      hashes[2 * ply + 2 + word] = hashes[2 * ply + word]! ^ change;
    }
  }

  /** Looks the position at `ply` up. If it is unknown, `bound` is 0 and `move` is `NO_MOVE`. */
  probe(ply: number): void {
    const at = 3 * (this.hashes[2 * ply]! & this.mask);
    const packed = this.entries[at] === this.hashes[2 * ply + 1] ? this.entries[at + 1]! : NO_MOVE;
    const score = this.entries[at + 2]!;
    this.move = packed & 1023;
    this.bound = (packed >> 10) & 3;
    this.depth = packed >> 12;
    this.score = score > DECIDED ? score - ply : score < -DECIDED ? score + ply : score;
  }

  store(ply: number, depth: number, move: number, bound: number, score: number): void {
    const { entries } = this;
    const at = 3 * (this.hashes[2 * ply]! & this.mask);
    // A search that pauses finds its way back through its deep entries, so shallow ones do not push them out.
    if (entries[at + 1]! >> 12 > depth + 2) return;
    entries[at] = this.hashes[2 * ply + 1]!;
    entries[at + 1] = move | (bound << 10) | (depth << 12);
    // Plies to the end are stored from this position, which another line may reach sooner.
    entries[at + 2] = score > DECIDED ? score + ply : score < -DECIDED ? score - ply : score;
  }
}
