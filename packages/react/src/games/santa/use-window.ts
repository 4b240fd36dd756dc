import type { Position, SantaState } from "gridplay/engines/santa";
import { useState } from "react";
import { type Cell, clamp } from "../../grid/geometry.ts";

const WHOLE_UP_TO = 20;
const USUAL_SIDE = 13;
const LEAST_SIDE = 3;
const MOST_SIDE = 40;
// The window moves before a player reaches its edge, so that the next walk is always in sight.
const EDGE = 1;

/** The part of the board that is on the screen. */
export interface BoardWindow {
  readonly rows: number;
  readonly cols: number;
  /** How many rows lie above it, and how many columns to its left. */
  readonly offset: Cell;
  readonly isWhole: boolean;
  shows(square: Position): boolean;
  squareAt(cell: Cell): Position;
  cellOf(square: Position): Cell;
  pan(rows: number, cols: number): void;
  centreOn(square: Position): void;
}

/** A window that follows `focus` from state to state, and stays wherever the user has put it in between. */
export function useWindow(state: SantaState, focus: Position, windowSize: number | undefined): BoardWindow {
  const { xsize, ysize } = state;
  const usual = Math.max(xsize, ysize) > WHOLE_UP_TO ? USUAL_SIDE : WHOLE_UP_TO;
  const side = clamp(Math.floor(windowSize || usual), LEAST_SIDE, MOST_SIDE);
  const [rows, cols] = [Math.min(xsize, side), Math.min(ysize, side)];
  const isWhole = rows === xsize && cols === ysize;
  const keepOn = ([top, left]: Cell): Cell => [clamp(top, 0, xsize - rows), clamp(left, 0, ysize - cols)];
  const around = ([x, y]: Position): Cell => [x - Math.ceil(rows / 2), y - Math.ceil(cols / 2)];

  // Not the state's identity: an app may parse the same view anew on every render.
  const moment = `${state.log.length} ${focus} ${side}`;
  const [held, hold] = useState({ moment, offset: around(focus) });
  let offset = keepOn(held.offset);
  if (held.moment !== moment && !isWhole) {
    const follow = (axis: 0 | 1, length: number): number => {
      const inside = focus[axis] - offset[axis];
      return inside > EDGE && inside <= length - EDGE ? offset[axis] : around(focus)[axis];
    };
    offset = keepOn([follow(0, rows), follow(1, cols)]);
    hold({ moment, offset });
  }
  const [top, left] = offset;
  return {
    rows,
    cols,
    offset,
    isWhole,
    shows: ([x, y]) => x > top && x <= top + rows && y > left && y <= left + cols,
    squareAt: ([row, col]) => [top + row + 1, left + col + 1],
    cellOf: ([x, y]) => [x - top - 1, y - left - 1],
    pan: (down, right) => hold({ moment, offset: [top + down, left + right] }),
    centreOn: (square) => hold({ moment, offset: around(square) }),
  };
}
