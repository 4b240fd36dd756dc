// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes
import { acrossOf, alongOf, CELLS, DOWN, isWall, LEFT, offsetOf, RIGHT, ROW, UP } from "./fast/moves.ts";
import type { Position } from "./fast/position.ts";
import { MAX_PLY } from "./scores.ts";

const FAR = 250;

/**
 * Plays moves on a position and keeps every cell's distance to each player's goal.
 * A step changes no map. A wall mends only the cells whose every shortest way it cuts, in a copy.
 */
export class Distances {
  readonly position: Position;
  /** All the maps, `CELLS` bytes each. */
  readonly maps = new Uint8Array((MAX_PLY + 2) * 4 * CELLS);
  /** Where each player's map starts, for each number of walls made so far. */
  private readonly starts = new Int32Array((MAX_PLY + 2) * 4);
  private level = 0;
  /** A ring of cells to settle. A cell is in it once at most. */
  private readonly queue = new Uint8Array(CELLS);
  private readonly queued = new Uint8Array(CELLS);
  private tail = 0;

  constructor(position: Position) {
    this.position = position;
    for (let player = 0; player < position.players; player++) {
      const map = player * CELLS;
      this.starts[player] = map;
      for (let cell = 0; cell < CELLS; cell++) {
        const isGoal = (position.goals[cell]! >> player) & 1;
        this.maps[map + cell] = isGoal ? 0 : FAR;
        if (isGoal) this.enqueue(cell);
      }
      this.settle(map);
    }
  }

  /** Where a player's present map starts in `maps`. */
  mapOf(player: number): number {
    return this.starts[this.level + player]!;
  }

  /** Steps from a player's pawn to its goal, other pawns aside. */
  of(player: number): number {
    return this.maps[this.mapOf(player) + this.position.pawns[player]!]!;
  }

  /** How many steps nearer to its goal a pawn move takes the player to move. */
  gain(step: number): number {
    const { turn } = this.position;
    return this.of(turn) - this.maps[this.mapOf(turn) + step]!;
  }

  /** The sides of a cell that lead one step nearer to the goal. */
  downhill(map: number, cell: number): number {
    const { maps } = this;
    const open = this.position.open[cell]!;
    const at = map + cell;
    const nearer = maps[at]! - 1;
    let sides = 0;
    if (open & UP && maps[at + ROW] === nearer) sides |= UP;
    if (open & DOWN && maps[at - ROW] === nearer) sides |= DOWN;
    if (open & LEFT && maps[at - 1] === nearer) sides |= LEFT;
    if (open & RIGHT && maps[at + 1] === nearer) sides |= RIGHT;
    return sides;
  }

  /** The next cell of one shortest path. */
  next(map: number, cell: number): number {
    const sides = this.downhill(map, cell);
    return cell + offsetOf(sides & -sides);
  }

  make(move: number): number {
    const from = this.position.make(move);
    if (isWall(move)) {
      this.level += 4;
      for (let player = 0; player < this.position.players; player++) this.mend(player, move);
    }
    return from;
  }

  unmake(move: number, from: number): void {
    this.position.unmake(move, from);
    if (isWall(move)) this.level -= 4;
  }

  private mend(player: number, wall: number): void {
    const slot = this.level + player;
    const before = this.starts[slot - 4]!;
    const first = this.strandedBy(before, wall);
    const second = this.position.long ? this.strandedBy(before, wall + alongOf(wall)) : -1;
    this.starts[slot] = before;
    if (first < 0 && second < 0) return;
    const map = slot * CELLS;
    this.starts[slot] = map;
    this.maps.copyWithin(map, before, before + this.position.height * ROW);
    if (first >= 0) this.strand(map, first);
    if (second >= 0 && this.maps[map + second] !== FAR) this.strand(map, second);
    this.settle(map);
  }

  /** The cell beside a newly closed edge that has no way downhill left, or -1. */
  private strandedBy(map: number, edge: number): number {
    const one = edge & 255;
    const other = one + acrossOf(edge);
    const slope = this.maps[map + one]! - this.maps[map + other]!;
    const upper = slope > 0 ? one : other;
    return slope !== 0 && this.downhill(map, upper) === 0 ? upper : -1;
  }

  /** Forgets a cell's distance, and that of every cell that depended on it alone. */
  private strand(map: number, cell: number): void {
    const { maps } = this;
    const further = maps[map + cell]! + 1;
    maps[map + cell] = FAR;
    this.enqueue(cell);
    for (let sides = this.position.open[cell]!; sides !== 0; sides &= sides - 1) {
      const next = cell + offsetOf(sides & -sides);
      if (maps[map + next] === further && this.downhill(map, next) === 0) this.strand(map, next);
    }
  }

  private enqueue(cell: number): void {
    if (this.queued[cell] !== 0) return;
    this.queued[cell] = 1;
    this.queue[this.tail++ & 255] = cell;
  }

  /** Lowers the queued cells, and whatever they lead to, until neighbours differ by one at most. */
  private settle(map: number): void {
    const { maps, queue, queued } = this;
    for (let head = 0; head < this.tail; head++) {
      const cell = queue[head & 255]!;
      const open = this.position.open[cell]!;
      const at = map + cell;
      const up = open & UP ? maps[at + ROW]! : -1;
      const down = open & DOWN ? maps[at - ROW]! : -1;
      const left = open & LEFT ? maps[at - 1]! : -1;
      const right = open & RIGHT ? maps[at + 1]! : -1;
      // A closed side reads as 255 here, and as -1 below.
      const own = Math.min(maps[at]!, Math.min(up & 255, down & 255, left & 255, right & 255) + 1);
      maps[at] = own;
      queued[cell] = 0;
      if (up > own + 1) this.enqueue(cell + ROW);
      if (down > own + 1) this.enqueue(cell - ROW);
      if (left > own + 1) this.enqueue(cell - 1);
      if (right > own + 1) this.enqueue(cell + 1);
    }
    this.tail = 0;
  }
}
