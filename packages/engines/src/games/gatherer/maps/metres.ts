import { ensure, isObject, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { Point } from "../rules/point.ts";
import type { RosOccupancyGrid, RosPose } from "./types.ts";

/** A place, and the way that it faces: radians from the x axis towards the y axis. */
export interface Pose extends Readonly<Point> {
  readonly heading: number | undefined;
}

/** Where a map lies in the world: the corner of its cell (0, 0), the way that its rows run, and a cell's side. */
export interface MapFrame extends Pose {
  readonly heading: number;
  readonly resolution: number;
  /** Its header's `frame_id`, if it has one. */
  readonly name?: string;
}

// 0.3 / 0.1 is a little under 3, and a place on a cell's edge belongs to that cell.
const ROUNDING = 1e-9;

export function isPlace(value: unknown): value is Point {
  return isObject(value) && Number.isFinite(value.x) && Number.isFinite(value.y);
}

/** In this form the quaternion's length does not matter, and ROS 1's default of four zeros is no turn. */
function yawOf({ x, y, z, w }: Readonly<Record<"x" | "y" | "z" | "w", number>>): number {
  return Math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z);
}

/** What a `RosPose` says, in metres. Undefined for anything else, as when rosbridge has sent NaN as null. */
export function readRosPose(given: unknown): Pose | undefined {
  if (!isObject(given)) return undefined;
  const { position, orientation, pose } = given;
  if (!isPlace(position)) return readRosPose(pose);
  const heading = orientation ? yawOf(orientation as Parameters<typeof yawOf>[0]) : undefined;
  return { x: position.x, y: position.y, heading };
}

/** ROS 1 may write a slash before the name. */
function frameNameOf(message: unknown): string | undefined {
  return `${Object(message).header?.frame_id ?? ""}`.replace(/^\//, "") || undefined;
}

/** Throws a `GridplayError` for a message in another frame than the map's, where the same metres are another place. */
export function ensureInFrame({ name }: MapFrame, message: unknown): void {
  const own = frameNameOf(message);
  if (!name || !own || own === name) return;
  throw new GridplayError("bad-value", `A pose must be in the map's frame ${quote(name)}, not ${quote(own)}.`);
}

/** Throws a `GridplayError` unless the message says where it lies. */
export function frameOf(message: Pick<RosOccupancyGrid, "info">): MapFrame {
  ensure(isObject(message?.info), "bad-grid", "Only a ROS OccupancyGrid message has metres, and this has no info.");
  const { resolution, origin } = message.info;
  const hasScale = Number.isFinite(resolution) && resolution > 0;
  ensure(hasScale, "bad-grid", `grid.info.resolution must be a number of metres above 0, not ${quote(resolution)}.`);
  const corner = readRosPose(origin);
  const isSound = corner && !Number.isNaN(corner.heading);
  ensure(isSound, "bad-grid", "grid.info.origin must have a position { x, y } and an orientation { x, y, z, w }.");
  // It is a float32, so 0.05 arrives as 0.05000000074505806, which would put 1 m in cell 19.
  const meant = Number(resolution.toPrecision(7));
  return {
    ...corner,
    name: frameNameOf(message),
    heading: corner.heading ?? 0,
    resolution: Math.fround(meant) === resolution ? meant : resolution,
  };
}

/** From metres to cells and their fractions. Whole numbers are the cells' centres. */
export function toCells(frame: MapFrame, { x, y }: Point): Point {
  const [cos, sin] = [Math.cos(frame.heading), Math.sin(frame.heading)];
  const [across, up] = [(x - frame.x) / frame.resolution, (y - frame.y) / frame.resolution];
  return new Point(across * cos + up * sin - 0.5, up * cos - across * sin - 0.5);
}

export function poseInCells(frame: MapFrame, pose: Pose): Pose {
  return { ...toCells(frame, pose), heading: pose.heading === undefined ? undefined : pose.heading - frame.heading };
}

/** The inverse of `toCells`. */
export function toMetres(frame: MapFrame, { x, y }: Point): Point {
  const [cos, sin] = [Math.cos(frame.heading), Math.sin(frame.heading)];
  const [across, up] = [(x + 0.5) * frame.resolution, (y + 0.5) * frame.resolution];
  return new Point(frame.x + across * cos - up * sin, frame.y + across * sin + up * cos);
}

/** The cell that holds a place given in cells and their fractions. */
export function nearestCell({ x, y }: Point): Point {
  return new Point(Math.floor(x + 0.5 + ROUNDING), Math.floor(y + 0.5 + ROUNDING));
}

/** The cell of a ROS map that holds a place in metres. It may be off the map. */
export function worldToCell(map: Pick<RosOccupancyGrid, "info">, place: Point | RosPose): Point {
  const metres = readRosPose(place) ?? place;
  ensure(isPlace(metres), "bad-value", `A place is { x, y } in metres or a ROS pose, not ${quote(place)}.`);
  const frame = frameOf(map);
  ensureInFrame(frame, place);
  return nearestCell(toCells(frame, metres));
}

/** The centre of a ROS map's cell, in metres. */
export function cellToWorld(map: Pick<RosOccupancyGrid, "info">, cell: Point): Point {
  ensure(isPlace(cell), "bad-value", `A cell is { x, y }, not ${quote(cell)}.`);
  return toMetres(frameOf(map), cell);
}
