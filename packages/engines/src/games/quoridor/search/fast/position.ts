// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes
import { goalOf, wallLength } from "../../rules/squares.ts";
import type { QuoridorState } from "../../types.ts";
import { Enclosures } from "./enclosures.ts";
import { alongOf, CELLS, DOWN, encode, HORIZONTAL, LEFT, PASS, RIGHT, ROW, UP, VERTICAL } from "./moves.ts";

export const NOBODY = -1;

/** A state that is changed in place, for search. Players count from 0. Making a move allocates nothing. */
export class Position {
  readonly width: number;
  readonly height: number;
  readonly players: number;
  /** Whether walls are two squares long. */
  readonly long: boolean;
  readonly pawns = new Int32Array(4);
  readonly wallsLeft = new Int32Array(4);
  /** For each cell, the sides by which it can be left. */
  readonly open = new Uint8Array(CELLS);
  /** For each cell, a bit for each player whose goal it is. */
  readonly goals = new Uint8Array(CELLS);
  readonly occupied = new Uint8Array(CELLS);
  /** The walls of row y, at y + 1: a bit for each column, horizontal in the low half and vertical in the high half. */
  readonly placed = new Int32Array(ROW);
  /** In the same form, every place that a wall has on an empty board. */
  readonly slots = new Int32Array(ROW);
  readonly enclosures: Enclosures;
  turn = 0;
  winner = NOBODY;

  constructor(state: QuoridorState) {
    this.width = state.width;
    this.height = state.height;
    this.players = state.pawns.length;
    this.long = wallLength(state) === 2;
    this.enclosures = new Enclosures(state);
    this.turn = state.turn - 1;
    this.winner = (state.winner ?? 0) - 1;
    this.wallsLeft.set(state.wallsLeft);
    this.pawns.set(state.pawns.map(encode));
    for (const pawn of state.pawns) this.occupied[encode(pawn)] = 1;
    this.layBoard(state);
    for (const wall of state.walls) this.addWall(encode(wall));
  }

  /** Plays a legal move. Returns the cell on which the mover stood, which `unmake` needs. */
  make(move: number): number {
    const player = this.turn;
    const from = this.pawns[player]!;
    if (move < HORIZONTAL) {
      this.movePawn(player, from, move);
      this.pawns[player] = move;
      if ((this.goals[move]! >> player) & 1) this.winner = player;
    } else if (move !== PASS) {
      this.addWall(move);
      this.wallsLeft[player]!--;
    }
    this.turn = (player + 1) & (this.players - 1);
    return from;
  }

  /** Takes back the latest move. */
  unmake(move: number, from: number): void {
    const player = (this.turn - 1) & (this.players - 1);
    this.turn = player;
    if (move < HORIZONTAL) {
      this.movePawn(player, from, move);
      this.pawns[player] = from;
      this.winner = NOBODY;
    } else if (move !== PASS) {
      this.toggleWall(move);
      if (this.long) this.enclosures.remove(move + alongOf(move));
      this.enclosures.remove(move);
      this.wallsLeft[player]!++;
    }
  }

  private layBoard(state: QuoridorState): void {
    const { width, height, long } = this;
    const goals = state.pawns.map((_, player) => goalOf(state, player + 1));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const up = y < height - 1;
        const right = x < width - 1;
        this.open[y * ROW + x] = (up ? UP : 0) | (y > 0 ? DOWN : 0) | (x > 0 ? LEFT : 0) | (right ? RIGHT : 0);
        if (up && (right || !long)) this.slots[y + 1]! |= 1 << x;
        if (right && (up || !long)) this.slots[y + 1]! |= 1 << (x + 16);
        for (const [player, { axis, line }] of goals.entries()) {
          if ((axis === "x" ? x : y) === line) this.goals[y * ROW + x]! |= 1 << player;
        }
      }
    }
  }

  /** Its own inverse, given the same arguments. */
  private movePawn(player: number, from: number, to: number): void {
    this.occupied[from]! ^= 1;
    this.occupied[to]! ^= 1;
    const dx = (to & 15) - (from & 15);
    const dy = to - from - dx;
    let via = from;
    if (dx !== 0 && dy !== 0) {
      // The thread must go round the corner on a side that has no wall.
      const rowFirst = this.open[from]! & (dy > 0 ? UP : DOWN) && this.open[from + dy]! & (dx > 0 ? RIGHT : LEFT);
      via += rowFirst ? dy : dx;
    } else if (Math.abs(dx + (dy >> 4)) === 2) via = (from + to) >> 1;
    if (via !== from) this.enclosures.cross(player, from, via);
    this.enclosures.cross(player, via, to);
  }

  private addWall(wall: number): void {
    this.toggleWall(wall);
    this.enclosures.add(wall);
    if (this.long) this.enclosures.add(wall + alongOf(wall));
  }

  private toggleWall(wall: number): void {
    const { open, long } = this;
    const cell = wall & 255;
    if (wall < VERTICAL) {
      this.placed[(cell >> 4) + 1]! ^= 1 << (cell & 15);
      open[cell]! ^= UP;
      open[cell + ROW]! ^= DOWN;
      if (!long) return;
      open[cell + 1]! ^= UP;
      open[cell + ROW + 1]! ^= DOWN;
    } else {
      this.placed[(cell >> 4) + 1]! ^= 1 << ((cell & 15) + 16);
      open[cell]! ^= RIGHT;
      open[cell + 1]! ^= LEFT;
      if (!long) return;
      open[cell + ROW]! ^= RIGHT;
      open[cell + ROW + 1]! ^= LEFT;
    }
  }
}
