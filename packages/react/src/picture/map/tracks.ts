import { GridplayError, type Tone } from "gridplay/engines";
import { ensureInFrame, isPlace, type MapFrame, type Point, type Pose, poseInCells, readRosPose } from "#engines";
import { checkList } from "../check-lists.ts";
import type { GridAnnotations } from "./options.ts";

/** An app's poses and paths, in its grid's cells. */
export interface Tracks {
  readonly poses: readonly (Pose & { readonly label?: string; readonly tone?: Tone })[];
  readonly paths: readonly { readonly points: readonly Point[]; readonly tone?: Tone }[];
}

/** A ROS pose is in metres, and a bare point in cells. Nothing for a place that has not arrived, or is not a number. */
function locate(place: unknown, frame: MapFrame | undefined, heading?: number): Pose[] {
  const metres = readRosPose(place);
  if (!metres) return isPlace(place) ? [{ x: place.x, y: place.y, heading }] : [];
  if (!frame) throw new GridplayError("bad-props", "A ROS pose is in metres, so grid must be a ROS message.");
  ensureInFrame(frame, place);
  return [poseInCells(frame, { ...metres, heading: heading ?? metres.heading })];
}

/** Throws a `GridplayError` for what is no pose or path. */
export function readTracks(annotations: GridAnnotations | undefined, frame: MapFrame | undefined): Tracks {
  const [poses, paths] = [annotations?.poses ?? [], annotations?.paths ?? []];
  // A message given in an annotation's place would otherwise draw nothing, and say nothing.
  checkList("annotations.poses", poses, "{ at: … }", (pose) => "at" in Object(pose));
  checkList("annotations.paths", paths, "{ through: … }", (path) => "through" in Object(path));
  return {
    poses: poses.flatMap(({ at, heading, label, tone }) =>
      locate(at, frame, heading).map((found) => ({ ...found, label, tone })),
    ),
    paths: paths.map(({ through, tone }, index) => {
      if (frame) ensureInFrame(frame, through);
      const places: readonly unknown[] = Object(through).poses ?? through ?? [];
      checkList(`annotations.paths[${index}].through`, places, "a place", () => true);
      return { points: places.flatMap((place) => locate(place, frame)), tone };
    }),
  };
}
