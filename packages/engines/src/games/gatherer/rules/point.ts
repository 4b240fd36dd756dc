/** A cell, or a pixel, counted from 0 at the top left. Any `{ x, y }` will do where a point is asked for. */
export class Point {
  /** The column. */
  x: number;
  /** The row. */
  y: number;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  /** `(x, y)`. */
  toString(): string {
    return formatPoint(this);
  }
}

/** A world's extent in cells. */
export interface Size {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
}

/** The side of a cell in the handout's window, in pixels. */
export const CELL_SIZE = 10;

/** The cell that holds a pixel. */
export function pixelToCell({ x, y }: Point, cellSize: number = CELL_SIZE): Point {
  return new Point(Math.floor(x / cellSize), Math.floor(y / cellSize));
}

/** The top left pixel of a cell. */
export function cellToPixel({ x, y }: Point, cellSize: number = CELL_SIZE): Point {
  return new Point(x * cellSize, y * cellSize);
}

export function formatPoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** Takes any value, since points arrive in options, actions and states. */
export function isOnGrid({ width, height }: Size, point: unknown): point is Point {
  if (typeof point !== "object" || point === null) return false;
  const { x, y } = point as Point;
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

/** The most cells that a world may have on a side. */
export const MAX_SIDE = 4096;

/** One number for a cell, whatever the world's size. */
export function keyOf({ x, y }: Point): number {
  return y * MAX_SIDE + x;
}
