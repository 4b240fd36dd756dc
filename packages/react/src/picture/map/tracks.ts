import { GridplayError, type Tone } from "gridplay/engines";
import { ensureInFrame, isPlace, type MapFrame, type Point, type Pose, poseInCells, readRosPose } from "#engines";
import type { GridAnnotations } from "./options.ts";

/** An app's poses and paths, in its grid's cells. */
export interface Tracks {
  readonly poses: readonly (Pose & { readonly label?: string; readonly tone?: Tone })[];
  readonly paths: readonly { readonly points: readonly Point[]; readonly tone?: Tone }[];
}

function listOf<Item>(list: readonly Item[] | undefined, name: string): readonly Item[] {
  if (!Array.isArray(list ?? [])) throw new GridplayError("bad-props", `annotations.${name} must be a list.`);
  return list ?? [];
}

/** A ROS pose is in metres, and a bare point in cells. Nothing for a place that has not arrived, or is not a number. */
function locate(place: unknown, frame: MapFrame | undefined, heading?: number): Pose[] {
  const metres = readRosPose(place);
  if (!metres) return isPlace(place) ? [{ x: place.x, y: place.y, heading }] : [];
  if (!frame) throw new GridplayError("bad-props", "A ROS pose is in metres, so grid must be a ROS message.");
  ensureInFrame(frame, place);
  return [poseInCells(frame, { ...metres, heading: heading ?? metres.heading })];
}

/** A message given in an annotation's place would otherwise draw nothing, and say nothing. */
function ensureHas(note: unknown, key: string, name: string): void {
  if (typeof note === "object" && note && key in note) return;
  throw new GridplayError("bad-props", `annotations.${name} must be { ${key}: … }.`);
}

/** Throws a `GridplayError` for what is no pose or path. */
export function readTracks(annotations: GridAnnotations | undefined, frame: MapFrame | undefined): Tracks {
  return {
    poses: listOf(annotations?.poses, "poses").flatMap((pose, index) => {
      ensureHas(pose, "at", `poses[${index}]`);
      return locate(pose.at, frame, pose.heading).map((found) => ({ ...found, label: pose.label, tone: pose.tone }));
    }),
    paths: listOf(annotations?.paths, "paths").map((path, index) => {
      ensureHas(path, "through", `paths[${index}]`);
      if (frame) ensureInFrame(frame, path.through);
      const places = (path.through as { readonly poses?: unknown } | undefined)?.poses ?? path.through;
      const list = listOf(places as readonly unknown[] | undefined, `paths[${index}].through`);
      return { points: list.flatMap((place) => locate(place, frame)), tone: path.tone };
    }),
  };
}
