// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes
import { goalOf } from "../../rules/squares.ts";
import type { QuoridorState } from "../../types.ts";
import { acrossOf, alongOf, CELLS, edgeBetween, encode, MAX_MOVES, PASS, ROW } from "./moves.ts";

const BORDER = 0;

/**
 * Tells whether a wall would shut a pawn in, in constant time and with no path search.
 *
 * A pawn is shut in exactly when walls and the three sides that are not its goal form a loop around it. A loop is
 * around it when it crosses the pawn's thread, any line from the pawn to its goal, an odd number of times.
 * So for each player the corners that walls join form groups, and a corner's label is its group, doubled, plus the
 * parity of crossings on the way to it. A wall seals if it joins two corners of one group with the wrong parity.
 * A pawn that moves pays its thread out through open edges, which leaves every label true.
 */
export class Enclosures {
  /** For each row of corners, a bit for each one that a wall or the border touches. */
  readonly touched = new Int32Array(ROW);
  private readonly touches = new Uint8Array(CELLS);
  /** For each edge, a bit for each player whose thread crosses it an odd number of times. */
  private readonly crossings = new Uint8Array(PASS);
  private readonly labels = new Int16Array(4 * CELLS);
  /** The next corner of the same group, in a ring. */
  private readonly rings = new Int16Array(4 * CELLS);
  /** Each join's kept corner, relabelled corner and change of label, for `remove`. */
  private readonly joins = new Int16Array(MAX_MOVES * 8 * 3);
  private joined = 0;
  private readonly players: number;

  /** Starts with the state's pawns and no walls. */
  constructor(state: QuoridorState) {
    this.players = state.pawns.length;
    for (const [player, pawn] of state.pawns.entries()) {
      const { axis, line } = goalOf(state, player + 1);
      this.layBorder(state, player, axis, line === 0 ? 0 : line + 1);
      const [shift, step] = axis === "x" ? [0, line === 0 ? -1 : 1] : [4, line === 0 ? -ROW : ROW];
      for (let cell = encode(pawn); ((cell >> shift) & 15) !== line; cell += step)
        this.cross(player, cell, cell + step);
    }
  }

  /** Pays a pawn's thread out between two neighbouring cells, or winds it back. */
  cross(player: number, from: number, to: number): void {
    this.crossings[edgeBetween(from, to)]! ^= 1 << player;
  }

  /** Whether a wall that fits would leave some pawn no way to its goal. */
  seals(wall: number, long: boolean): boolean {
    const { labels, crossings, players } = this;
    const along = alongOf(wall);
    const first = crossings[wall]!;
    const second = crossings[wall + along]!;
    let corner = (wall & 255) + acrossOf(wall);
    for (let player = 0; player < players; player++, corner += CELLS) {
      const middle = labels[corner + along]!;
      const toStart = middle ^ labels[corner]! ^ ((first >> player) & 1);
      if (toStart === 1) return true;
      if (!long) continue;
      const toEnd = middle ^ labels[corner + 2 * along]! ^ ((second >> player) & 1);
      if (toEnd === 1 || (toStart ^ toEnd) === 1) return true;
    }
    return false;
  }

  /** Walls one edge. */
  add(edge: number): void {
    const start = (edge & 255) + acrossOf(edge);
    const end = start + alongOf(edge);
    this.touch(start);
    this.touch(end);
    for (let player = 0; player < this.players; player++) {
      this.join(player * CELLS + start, player * CELLS + end, (this.crossings[edge]! >> player) & 1);
    }
  }

  /** Takes back the latest `add`. */
  remove(edge: number): void {
    const { joins, touches, touched } = this;
    const start = (edge & 255) + acrossOf(edge);
    const end = start + alongOf(edge);
    if (--touches[start]! === 0) touched[start >> 4]! ^= 1 << (start & 15);
    if (--touches[end]! === 0) touched[end >> 4]! ^= 1 << (end & 15);
    for (let player = 0; player < this.players; player++) {
      this.joined -= 3;
      const at = this.joined;
      if (joins[at + 2] === 0) continue;
      this.splice(joins[at]!, joins[at + 1]!);
      this.relabel(joins[at + 1]!, joins[at + 2]!);
    }
  }

  private layBorder({ width, height }: QuoridorState, player: number, axis: "x" | "y", goalSide: number): void {
    for (let corner = 0; corner < (height + 1) * ROW; corner++) {
      const x = corner & 15;
      const y = corner >> 4;
      const onSide = x === 0 || x === width;
      const onEnd = y === 0 || y === height;
      const closed = axis === "y" ? onSide || (onEnd && y !== goalSide) : onEnd || (onSide && x !== goalSide);
      this.labels[player * CELLS + corner] = closed ? BORDER : 2 * corner;
      this.rings[player * CELLS + corner] = player * CELLS + corner;
      if (closed) this.touch(corner);
    }
  }

  private touch(corner: number): void {
    this.touches[corner]!++;
    this.touched[corner >> 4]! |= 1 << (corner & 15);
  }

  private join(one: number, other: number, crossing: number): void {
    const { labels, joins } = this;
    // Zero within one group: the wall is legal, so the parities agree.
    const change = labels[one]! ^ labels[other]! ^ crossing;
    const at = this.joined;
    this.joined += 3;
    joins[at + 2] = change;
    if (change === 0) return;
    // The border has no one ring, so it keeps its label. Otherwise a lone corner is the cheaper one to relabel.
    const keepOther = labels[other]! >> 1 === BORDER || (labels[one]! >> 1 !== BORDER && this.rings[one] === one);
    joins[at] = keepOther ? other : one;
    joins[at + 1] = keepOther ? one : other;
    this.relabel(keepOther ? one : other, change);
    this.splice(one, other);
  }

  private relabel(first: number, change: number): void {
    let corner = first;
    do {
      this.labels[corner]! ^= change;
      corner = this.rings[corner]!;
    } while (corner !== first);
  }

  /** Makes two rings one, or parts them again. */
  private splice(one: number, other: number): void {
    const { rings } = this;
    const next = rings[one]!;
    rings[one] = rings[other]!;
    rings[other] = next;
  }
}
