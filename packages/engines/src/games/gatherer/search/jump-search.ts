import type { Point } from "../rules/point.ts";
import type { Terrain } from "../types.ts";
import { type BitLines, bitLinesOf, isOpen, jump } from "./bit-lines.ts";
import { Heap } from "./heap.ts";

// For each cell, its node in the search under way. An entry counts only if that node names the cell back, so the
// table is never cleared and a query costs what it explores.
const nodeTables = /* @__PURE__ */ new WeakMap<BitLines, Int32Array>();

// Sums of square roots differ in their last digits by the order of adding.
const ROUNDING = 1e-7;

/**
 * Jump point search (Harabor and Grastien): A* that expands only the cells where a shortest path may have to turn.
 * Of equal paths it follows those that go diagonally first, or with 4 neighbours vertically first.
 */
export class JumpSearch {
  explored = 0;
  readonly #rows: BitLines;
  readonly #columns: BitLines;
  readonly #width: number;
  readonly #goalX: number;
  readonly #goalY: number;
  readonly #diagonal: boolean;
  readonly #nodeOf: Int32Array;
  readonly #open = new Heap();
  readonly #cells: number[] = [];
  readonly #parents: number[] = [];
  readonly #costs: number[] = [];
  readonly #closed: boolean[] = [];

  constructor(terrain: Terrain, goal: Point, diagonal: boolean) {
    const { rows, columns } = bitLinesOf(terrain);
    this.#rows = rows;
    this.#columns = columns;
    this.#width = terrain.width;
    this.#goalX = goal.x;
    this.#goalY = goal.y;
    this.#diagonal = diagonal;
    this.#nodeOf = nodeTables.get(rows) ?? new Int32Array(terrain.width * terrain.height);
    nodeTables.set(rows, this.#nodeOf);
  }

  /** The turns of a shortest path from `start` to the goal, both included. */
  run(start: Point): Point[] | null {
    this.#reach(start.x, start.y, -1, 0);
    for (let node = this.#open.pop(); node >= 0; node = this.#open.pop()) {
      if (this.#closed[node]) continue;
      this.#closed[node] = true;
      this.explored++;
      if (this.#cells[node] !== this.#goalY * this.#width + this.#goalX) {
        this.#expand(node);
        continue;
      }
      const turns: Point[] = [];
      for (let at = node; at >= 0; at = this.#parents[at] as number) turns.push(this.#pointOf(at));
      return turns.reverse();
    }
    return null;
  }

  #pointOf(node: number): Point {
    const cell = this.#cells[node] as number;
    return { x: cell % this.#width, y: (cell / this.#width) | 0 };
  }

  #reach(x: number, y: number, parent: number, cost: number): void {
    const cell = y * this.#width + x;
    let node = this.#nodeOf[cell] as number;
    if (node >= this.#cells.length || this.#cells[node] !== cell) {
      node = this.#cells.length;
      this.#nodeOf[cell] = node;
      this.#cells.push(cell);
      this.#closed.push(false);
    } else if (cost > (this.#costs[node] as number) - ROUNDING) return;
    this.#parents[node] = parent;
    this.#costs[node] = cost;
    const across = Math.abs(x - this.#goalX);
    const down = Math.abs(y - this.#goalY);
    this.#open.push(node, cost + across + down - (this.#diagonal ? (2 - Math.SQRT2) * Math.min(across, down) : 0));
  }

  #expand(node: number): void {
    const { x, y } = this.#pointOf(node);
    const parent = this.#parents[node] as number;
    const from = parent < 0 ? { x, y } : this.#pointOf(parent);
    const dx = Math.sign(x - from.x) | 0;
    const dy = Math.sign(y - from.y) | 0;
    for (let stepY = -1; stepY <= 1; stepY++) {
      for (let stepX = -1; stepX <= 1; stepX++) {
        if (stepX && stepY ? !this.#diagonal : !stepX && !stepY) continue;
        if (parent < 0 || this.#mayTurn(x, y, dx, dy, stepX, stepY)) this.#follow(node, x, y, stepX, stepY);
      }
    }
  }

  /** Whether a path that came by (dx, dy) needs to go on by (stepX, stepY), or another as short takes care of that. */
  #mayTurn(x: number, y: number, dx: number, dy: number, stepX: number, stepY: number): boolean {
    if (stepX * dx < 0 || stepY * dy < 0) return false;
    if (dy === 0) return stepY === 0 || !isOpen(this.#rows, y + stepY, x - dx);
    if (dx === 0 && this.#diagonal) return stepX === 0 || !isOpen(this.#rows, y - dy, x + stepX);
    return true;
  }

  #jumpAcross(x: number, y: number, step: number): number {
    return jump(this.#rows, y, x, step, y === this.#goalY ? this.#goalX : -1);
  }

  #jumpDown(x: number, y: number, step: number): number {
    return jump(this.#columns, x, y, step, x === this.#goalX ? this.#goalY : -1);
  }

  /** Goes in one direction from a node, to the next cell that is worth a node. */
  #follow(node: number, fromX: number, fromY: number, dx: number, dy: number): void {
    const cost = this.#costs[node] as number;
    if (dy === 0) {
      const x = this.#jumpAcross(fromX, fromY, dx);
      if (x >= 0) this.#reach(x, fromY, node, cost + Math.abs(x - fromX));
    } else if (dx === 0 && this.#diagonal) {
      const y = this.#jumpDown(fromX, fromY, dy);
      if (y >= 0) this.#reach(fromX, y, node, cost + Math.abs(y - fromY));
    } else {
      const rows = this.#rows;
      for (let x = fromX + dx, y = fromY + dy; isOpen(rows, y, x); x += dx, y += dy) {
        if (dx !== 0 && !(isOpen(rows, y - dy, x) && isOpen(rows, y, x - dx))) return;
        if (!this.#branchesOff(x, y, dx, dy)) continue;
        this.#reach(x, y, node, cost + Math.abs(y - fromY) * (dx === 0 ? 1 : Math.SQRT2));
        return;
      }
    }
  }

  /** Whether this cell is the goal, or a straight run from it leads somewhere. */
  #branchesOff(x: number, y: number, dx: number, dy: number): boolean {
    if (x === this.#goalX && y === this.#goalY) return true;
    if (dx === 0) return this.#jumpAcross(x, y, 1) >= 0 || this.#jumpAcross(x, y, -1) >= 0;
    return this.#jumpAcross(x, y, dx) >= 0 || this.#jumpDown(x, y, dy) >= 0;
  }
}
