import { ensure, ensureInteger, isObject } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { MAX_SIDE, type Point, type Size } from "../rules/point.ts";
import { frameOf, type MapFrame } from "./metres.ts";
import type { GridData, RosOccupancyGrid } from "./types.ts";

/** Any `GridData`, checked. It reads the caller's arrays, and holds no copy. */
export interface NumberGrid extends Size {
  /** Only a ROS message has one. */
  readonly frame?: MapFrame;
  /** The array that holds a row, and the index of the row's first cell in it. */
  row(y: number): { readonly values: ArrayLike<number>; readonly start: number };
}

function fail(message: string): never {
  throw new GridplayError("bad-grid", message);
}

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

function ensureNumbers(values: ArrayLike<unknown>, name: string): asserts values is ArrayLike<number> {
  // A typed array's elements are all of one type.
  const count = ArrayBuffer.isView(values) ? 1 : values.length;
  for (let at = 0; at < count; at++) if (typeof values[at] !== "number") fail(`${name}[${at}] is not a number.`);
}

function readRows(rows: readonly ArrayLike<number>[]): NumberGrid {
  const width = rows[0]?.length;
  if (!width) fail("grid must be a list of rows of numbers.");
  if (Math.max(width, rows.length) > MAX_SIDE) fail(`grid may have at most ${MAX_SIDE} by ${MAX_SIDE} cells.`);
  for (const [y, row] of rows.entries()) {
    if (row?.length !== width) fail(`grid[${y}] has ${row?.length ?? "no"} cells, and grid[0] has ${width}.`);
    ensureNumbers(row, `grid[${y}]`);
  }
  return { width, height: rows.length, row: (y) => ({ values: rows[y] as ArrayLike<number>, start: 0 }) };
}

/** `owner` is the object that has the size, for messages. */
function readFlat(values: unknown, size: Partial<Size>, owner: string): NumberGrid {
  if (!isList(values)) fail("grid.data must be an array or a typed array of numbers.");
  const side = (name: keyof Size): number => ensureInteger(size[name], `${owner}.${name}`, 1, MAX_SIDE, "bad-grid");
  const width = side("width");
  const height = size.height === undefined ? Math.ceil(values.length / width) || 1 : side("height");
  if (height > MAX_SIDE) fail(`grid may have at most ${MAX_SIDE} by ${MAX_SIDE} cells.`);
  if (values.length !== width * height) {
    fail(`grid.data has ${values.length} numbers, and ${width} by ${height} cells need ${width * height}.`);
  }
  ensureNumbers(values, "grid.data");
  return { width, height, row: (y) => ({ values, start: y * width }) };
}

/** ROS's cells are signed, so a byte of 255 is -1. */
function signed(data: unknown): unknown {
  if (data instanceof Uint8Array) return new Int8Array(data.buffer, data.byteOffset, data.length);
  if (typeof data !== "string") return data;
  try {
    const text = atob(data);
    return new Int8Array(text.length).map((_, at) => text.charCodeAt(at));
  } catch {
    return fail("grid.data is text, and is not base64.");
  }
}

function readMessage(message: RosOccupancyGrid): NumberGrid {
  ensure(isObject(message.info), "bad-grid", "grid.info must have a width, a height, a resolution and an origin.");
  return { ...readFlat(signed(message.data), message.info, "grid.info"), frame: frameOf(message) };
}

/** Throws a `GridplayError` that says what is wrong with anything else. */
export function readGrid(grid: GridData): NumberGrid {
  const given: unknown = grid;
  if (isList(given) && typeof given[0] === "number") fail("A flat array needs its width: give { data, width }.");
  if (Array.isArray(given)) return readRows(given);
  if (isObject(given)) {
    if ("info" in given) return readMessage(grid as RosOccupancyGrid);
    if ("data" in given) return readFlat(given.data, given, "grid");
    if ("bytes" in given) fail('grid is a message that has not been decoded. Subscribe with "cbor", not "cbor-raw".');
  }
  return fail("grid must be a list of rows of numbers, { data, width }, or a ROS OccupancyGrid message.");
}

export function numberAt(grid: NumberGrid, { x, y }: Point): number {
  const { values, start } = grid.row(y);
  return values[start + x] as number;
}
