import { isInteger } from "../../../core/contract/checks.ts";
import type { Point, Size } from "./point.ts";

/**
 * A set of cells, as a tree of 4 by 4 blocks: a leaf is a mask of 16 cells, and 0 is an empty block of any size.
 * Adding a cell copies one short branch, so states share the rest.
 */
export type Trail = number | readonly Trail[];

const BRANCHES = 16;

/** How far a coordinate is shifted to choose a branch of the root. */
function rootShift({ width, height }: Size): number {
  return (31 - Math.clz32((Math.max(width, height) - 1) | 1)) & ~1;
}

function branchOf({ x, y }: Point, shift: number): number {
  return ((y >> shift) & 3) * 4 + ((x >> shift) & 3);
}

/** Whether a gatherer has left this cell behind it. */
export function isOnTrail(world: Size & { readonly trail: Trail | null }, cell: Point): boolean {
  let node = world.trail ?? 0;
  for (let shift = rootShift(world); typeof node !== "number"; shift -= 2) node = node[branchOf(cell, shift)] as Trail;
  return ((node >> branchOf(cell, 0)) & 1) === 1;
}

/** A node that is no longer its `original` was made in this batch, and can be changed in place. */
function add(node: Trail, original: Trail, cell: Point, shift: number): Trail {
  const branch = branchOf(cell, shift);
  if (shift === 0) return (node as number) | (1 << branch);
  const child = typeof node === "number" ? 0 : (node[branch] as Trail);
  const grown = add(child, typeof original === "number" ? 0 : (original[branch] as Trail), cell, shift - 2);
  if (grown === child) return node;
  const own = typeof node === "number" ? Array<Trail>(BRANCHES).fill(0) : node === original ? [...node] : node;
  (own as Trail[])[branch] = grown;
  return own;
}

export function extendTrail(size: Size, trail: Trail, cells: readonly Point[]): Trail {
  const shift = rootShift(size);
  return cells.reduce((node: Trail, cell) => add(node, trail, cell, shift), trail);
}

/** Visits each cell that is on just one of two trails. It skips the blocks that they share. */
export function diffTrails(size: Size, from: Trail, to: Trail, visit: (cell: Point, added: boolean) => void): void {
  function walk(before: Trail, after: Trail, left: number, top: number, shift: number): void {
    for (let branch = 0; before !== after && branch < BRANCHES; branch++) {
      const x = left + ((branch & 3) << shift);
      const y = top + ((branch >> 2) << shift);
      const old = typeof before === "number" ? (before >> branch) & 1 : (before[branch] as Trail);
      const now = typeof after === "number" ? (after >> branch) & 1 : (after[branch] as Trail);
      if (old === now) continue;
      if (shift > 0) walk(old, now, x, y, shift - 2);
      else if (x < size.width && y < size.height) visit({ x, y }, now === 1);
    }
  }
  walk(from, to, 0, 0, rootShift(size));
}

export function isTrail(size: Size, node: unknown, shift: number = rootShift(size)): node is Trail {
  if (shift === 0 || !Array.isArray(node)) return isInteger(node, 0, shift === 0 ? 0xffff : 0);
  return node.length === BRANCHES && node.every((child) => isTrail(size, child, shift - 2));
}
