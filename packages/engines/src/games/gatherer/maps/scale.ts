import { OBSTACLE } from "../types.ts";
import type { NumberGrid } from "./read-grid.ts";

/** What a grid's numbers mean. */
export interface Scale {
  /** The numbers of a cell that is surely free, and of one that is surely occupied. */
  readonly free: number;
  readonly occupied: number;
  /** What the grid writes for a cell that nobody has seen, if it has any: NaN, or -1, which stands for all below 0. */
  readonly unknown: number | undefined;
  /** Whether they are the handout's numbers, which name things and measure nothing. */
  readonly isHandout?: boolean;
}

const UNKNOWN = -1;
const PERCENT = 100;

interface Survey {
  /** Of the finite numbers other than -1, and 0. */
  readonly least: number;
  readonly most: number;
  readonly isWhole: boolean;
  readonly hasMinusOne: boolean;
  readonly hasNaN: boolean;
}

/** It stops at the end of a row with a number above `enough`. */
function survey(grid: NumberGrid, enough: number): Survey {
  let [least, most, isWhole, hasMinusOne, hasNaN] = [0, 0, true, false, false];
  for (let y = 0; y < grid.height && most <= enough; y++) {
    const { values, start } = grid.row(y);
    for (let at = start, end = start + grid.width; at < end; at++) {
      const value = values[at] as number;
      if ((value | 0) !== value) {
        isWhole = false;
        hasNaN ||= Number.isNaN(value);
        if (!Number.isFinite(value)) continue;
      }
      if (value > most) most = value;
      else if (value === UNKNOWN) hasMinusOne = true;
      else if (value < least) least = value;
    }
  }
  return { least, most, isWhole, hasMinusOne, hasNaN };
}

/** Up to one significant digit, so that the scale of a grid that keeps changing seldom does. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return Number((Math.ceil(value / unit) * unit).toPrecision(1));
}

/** Tells the usual conventions apart by the numbers that a grid holds. */
export function scaleOf(grid: NumberGrid): Scale {
  const { least, most, isWhole, hasMinusOne, hasNaN } = survey(grid, grid.frame ? 1 : Infinity);
  // ROS 1 defines 100 as occupied. ROS 2 leaves it to the application, and gives 1 as its example.
  if (grid.frame) return { free: 0, occupied: most > 0 && most <= 1 ? 1 : PERCENT, unknown: UNKNOWN };
  const otherUnknown = hasNaN ? Number.NaN : undefined;
  if (least < 0) {
    const reach = roundUp(Math.max(-least, most, Number(hasMinusOne)));
    return { free: -reach, occupied: reach, unknown: otherUnknown };
  }
  const unknown = hasMinusOne ? UNKNOWN : otherUnknown;
  if (isWhole && most <= OBSTACLE && (most > 1 || !hasMinusOne)) {
    return { free: 0, occupied: most > 1 ? OBSTACLE : 1, unknown, isHandout: true };
  }
  if (isWhole && hasMinusOne && most !== 1 && most <= PERCENT) return { free: 0, occupied: PERCENT, unknown };
  return { free: 0, occupied: roundUp(Math.max(most, 1)), unknown };
}

/** The scale with other ends. If they reach below 0, -1 is a number like any other. */
export function withEnds({ unknown }: Scale, free: number, occupied: number): Scale {
  return { free, occupied, unknown: unknown === UNKNOWN && Math.min(free, occupied) < 0 ? undefined : unknown };
}

export function isUnknown({ unknown }: Scale, value: number): boolean {
  return Number.isNaN(value) || (unknown === UNKNOWN && value < 0 && value > -Infinity);
}

/** How far a number is from free to occupied, from 0 to 1. */
export function shareOf({ free, occupied }: Scale, value: number): number {
  return Math.max(0, Math.min((value - free) / (occupied - free), 1));
}

/** Whether a known cell is likelier occupied than free. Of the handout's numbers, only the obstacle is. */
export function isOccupied(scale: Scale, value: number): boolean {
  return scale.isHandout ? value === scale.occupied : shareOf(scale, value) > 0.5;
}
