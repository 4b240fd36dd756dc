import type { Annotations, Square, Tone } from "gridplay/engines";
import type { Point } from "gridplay/engines/gatherer";
import { isPlace, nearestCell } from "#engines";
import { type Extent, flip } from "../scene.ts";
import { createContext, pixelOf } from "./inks.ts";
import { centreOf, type Sheet, strokeWithRim } from "./sheet.ts";

/** Annotations at their places on the screen, read once: a bot's are worked out at each reading. */
export interface Notes {
  readonly marks: readonly { readonly at: Point; readonly label?: string; readonly tone?: Tone }[];
  readonly arrows: readonly { readonly places: readonly Point[]; readonly tone?: Tone }[];
  /** The heat, at a pixel for each cell of the box around it. */
  readonly shade?: Point & { readonly picture: HTMLCanvasElement };
}

/** Whole numbers are the cells' centres, so the grid reaches half a cell beyond them. */
function isOnGrid({ width, height }: Extent, square: Square): square is Point {
  return isPlace(square) && square.x >= -0.5 && square.y >= -0.5 && square.x < width - 0.5 && square.y < height - 0.5;
}

function shadeOf(heat: NonNullable<Annotations["heat"]>, extent: Extent, color: string | undefined): Notes["shade"] {
  const spots = heat
    .filter(({ at, value }) => value > 0 && isOnGrid(extent, at))
    .map(({ at, value }) => ({ at: flip(extent, nearestCell(at as Point)), value }));
  if (spots.length === 0) return undefined;
  let [left, top, right, bottom, hottest] = [Infinity, Infinity, 0, 0, 0];
  for (const { at, value } of spots) {
    left = Math.min(left, at.x);
    top = Math.min(top, at.y);
    right = Math.max(right, at.x);
    bottom = Math.max(bottom, at.y);
    hottest = Math.max(hottest, value);
  }
  const image = new ImageData(right - left + 1, bottom - top + 1);
  new Uint32Array(image.data.buffer).fill(pixelOf(color));
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 0;
  for (const { at, value } of spots) {
    image.data[((at.y - top) * image.width + at.x - left) * 4 + 3] = 255 * (0.08 + (0.44 * value) / hottest);
  }
  const context = createContext(image.width, image.height);
  context.putImageData(image, 0, 0);
  return { x: left, y: top, picture: context.canvas };
}

export function readNotes({ marks, arrows, heat }: Annotations, extent: Extent, heatInk?: string): Notes {
  const onScreen = (square: Square): Point[] => (isOnGrid(extent, square) ? [flip(extent, square)] : []);
  return {
    marks: marks?.flatMap((mark) => onScreen(mark.at).map((at) => ({ ...mark, at }))) ?? [],
    arrows:
      arrows?.map(({ from, via = [], to, tone }) => ({ places: [from, ...via, to].flatMap(onScreen), tone })) ?? [],
    shade: shadeOf(heat ?? [], extent, heatInk),
  };
}

function penWidth({ scale, density }: Sheet): number {
  return Math.max(1.5 * density, scale * 0.08);
}

function takePen(sheet: Sheet, tone = "info"): number {
  const { context, inks } = sheet;
  context.strokeStyle = inks[tone] as string;
  context.lineWidth = penWidth(sheet);
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  return context.lineWidth;
}

export function drawArrows(sheet: Sheet, { arrows }: Notes): void {
  const { context } = sheet;
  for (const { places, tone } of arrows) {
    const points = places.map((place) => centreOf(sheet, place));
    const [before, tip] = points.slice(-2);
    if (!before || !tip) continue;
    const barb = takePen(sheet, tone) * 2.6;
    const angle = Math.atan2(tip[1] - before[1], tip[0] - before[0]);
    const back = (length: number, turn: number, [x, y]: readonly [number, number]): [number, number] => [
      x - length * Math.cos(angle + turn),
      y - length * Math.sin(angle + turn),
    ];
    // From cell to cell, it stops short of the last one's centre, where a piece would hide its head.
    const joinsCells = places.slice(-2).every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y));
    const end = back(joinsCells ? sheet.scale * 0.5 : 0, 0, tip);
    for (const point of [...points.slice(0, -1), end]) context.lineTo(...point);
    context.moveTo(...back(barb, 0.7, end));
    context.lineTo(...end);
    context.lineTo(...back(barb, -0.7, end));
    context.stroke();
  }
}

export function drawMarks(sheet: Sheet, { marks }: Notes): void {
  const { context, scale, density } = sheet;
  const radius = Math.max(scale * 0.6, 9 * density);
  for (const { at, label, tone = "info" } of marks) {
    const [x, y] = centreOf(sheet, at);
    const width = takePen(sheet, tone);
    context.arc(x, y, radius, 0, 2 * Math.PI);
    strokeWithRim(sheet, tone, width, 1.8 * width);
    if (label) drawLabel(sheet, label, x, y);
  }
}

export function drawLabel(sheet: Sheet, label: string, x: number, y: number): void {
  const { context, inks, scale, density } = sheet;
  context.font = `700 ${Math.max(scale * 0.5, 11 * density)}px system-ui,sans-serif`;
  context.strokeStyle = inks.empty as string;
  context.lineWidth = 2 * penWidth(sheet);
  context.fillStyle = inks.info as string;
  context.strokeText(label, x, y);
  context.fillText(label, x, y);
}
