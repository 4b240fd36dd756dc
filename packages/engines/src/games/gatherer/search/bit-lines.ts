import { perTerrain } from "../rules/terrain.ts";
import type { Terrain } from "../types.ts";

/** The rows, or the columns, of a terrain with a wall around it: a bit for each cell, set where it is blocked. */
export interface BitLines {
  /** Words in a line. */
  readonly stride: number;
  readonly words: Int32Array;
}

function walled(lines: number, length: number): BitLines {
  const stride = (length + 2 + 31) >> 5;
  const walls = { stride, words: new Int32Array(stride * (lines + 2)) };
  walls.words.fill(-1, 0, stride).fill(-1, stride * (lines + 1));
  for (let line = 0; line < lines; line++) {
    block(walls, line, -1);
    block(walls, line, length);
  }
  return walls;
}

function block({ stride, words }: BitLines, line: number, at: number): void {
  const word = (line + 1) * stride + ((at + 1) >> 5);
  words[word] = (words[word] as number) | (1 << (at + 1));
}

export function isOpen({ stride, words }: BitLines, line: number, at: number): boolean {
  return (((words[(line + 1) * stride + ((at + 1) >> 5)] as number) >>> (at + 1)) & 1) === 0;
}

/** A terrain's bits both ways, so that a scan reads 32 cells at a time in any of the four directions. */
export const bitLinesOf: (terrain: Terrain) => { readonly rows: BitLines; readonly columns: BitLines } =
  /* @__PURE__ */ perTerrain(({ width, height, obstacles }) => {
    const rows = walled(height, width);
    const columns = walled(width, height);
    obstacles.slice(0, height).forEach((row, y) => {
      for (let x = row.indexOf("#"); x >= 0 && x < width; x = row.indexOf("#", x + 1)) {
        block(rows, y, x);
        block(columns, x, y);
      }
    });
    return { rows, columns };
  });

/** The first cell past `from` that is blocked, or beside which an obstacle has just ended. */
function stopAhead({ stride, words }: BitLines, line: number, from: number): number {
  const start = (line + 1) * stride;
  let word = start + ((from + 1) >> 5);
  // Two shifts, because JavaScript takes a shift count modulo 32.
  for (let mask = (-1 << (from + 1)) << 1, carry = 0; ; word++, mask = -1) {
    const one = words[word - stride] as number;
    const other = words[word + stride] as number;
    const openings = (((one << 1) | (carry & 1)) & ~one) | (((other << 1) | (carry >> 1)) & ~other);
    const stops = ((words[word] as number) | openings) & mask;
    if (stops !== 0) return (word - start) * 32 + 30 - Math.clz32(stops & -stops);
    carry = (one >>> 31) | ((other >>> 31) << 1);
  }
}

/** As `stopAhead`, towards the start of the line. */
function stopBehind({ stride, words }: BitLines, line: number, from: number): number {
  const start = (line + 1) * stride;
  let word = start + ((from + 1) >> 5);
  for (let mask = ~(-1 << (from + 1)), carry = 0; ; word--, mask = -1) {
    const one = words[word - stride] as number;
    const other = words[word + stride] as number;
    const openings = (((one >>> 1) | (carry << 31)) & ~one) | (((other >>> 1) | ((carry >> 1) << 31)) & ~other);
    const stops = ((words[word] as number) | openings) & mask;
    if (stops !== 0) return (word - start) * 32 + 30 - Math.clz32(stops);
    carry = (one & 1) | ((other & 1) << 1);
  }
}

/**
 * Runs along a line from `from`, by `step` of 1 or -1. Returns the first cell where a shortest path may have to turn,
 * or `goal` if that comes first, or -1 if it only meets a wall. A `goal` of -1 is not on this line.
 */
export function jump(lines: BitLines, line: number, from: number, step: number, goal: number): number {
  const stop = step > 0 ? stopAhead(lines, line, from) : stopBehind(lines, line, from);
  if (goal >= 0 && (goal - from) * step > 0 && (stop - goal) * step >= 0) return goal;
  return isOpen(lines, line, stop) ? stop : -1;
}
