import { flip, type Scene } from "../scene.ts";
import type { Tracks } from "../tracks.ts";
import { drawLabel } from "./notes.ts";
import { centreOf, type Sheet, strokeWithRim } from "./sheet.ts";

// It points along x, and fits a circle of radius 1 round the pose.
const DART = "M1 0-.7.7-.35 0-.7-.7z";
const DOT = "M.5 0a.5.5 0 1 1-1 0 .5.5 0 1 1 1 0z";
/** In CSS pixels, so that a robot can be found on a map of any size. */
const SMALLEST_RADIUS = 11;

function drawPaths(sheet: Sheet, scene: Scene, paths: Tracks["paths"]): void {
  const { context, scale, density } = sheet;
  const width = Math.max(2 * density, scale * 0.12);
  for (const { points, tone = "track" } of paths) {
    context.beginPath();
    for (const point of points) context.lineTo(...centreOf(sheet, flip(scene, point)));
    strokeWithRim(sheet, tone, width, width + 1.5 * density);
  }
}

function drawPoses(sheet: Sheet, scene: Scene, poses: Tracks["poses"]): void {
  const { context, inks, scale, density } = sheet;
  const radius = Math.max(scale * 0.45, SMALLEST_RADIUS * density);
  for (const { heading, label, tone = "track", ...place } of poses) {
    const [x, y] = centreOf(sheet, flip(scene, place));
    const shape = new Path2D(Number.isFinite(heading) ? DART : DOT);
    context.setTransform(radius, 0, 0, radius, x, y);
    context.rotate((scene.frame ? -1 : 1) * (heading ?? 0));
    context.strokeStyle = inks.empty as string;
    context.lineWidth = 0.3;
    context.stroke(shape);
    context.fillStyle = inks[tone] as string;
    context.fill(shape);
    context.resetTransform();
    if (label) drawLabel(sheet, label, x, y + 1.6 * radius);
  }
}

export function drawTracks(sheet: Sheet, scene: Scene, { paths, poses }: Tracks): void {
  sheet.context.lineCap = sheet.context.lineJoin = "round";
  drawPaths(sheet, scene, paths);
  drawPoses(sheet, scene, poses);
}
