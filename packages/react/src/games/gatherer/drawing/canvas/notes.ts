import type { Annotations, Square } from "gridplay/engines";
import type { Point, Size } from "gridplay/engines/gatherer";
import { createContext, pixelOf } from "./inks.ts";
import { pixelX, pixelY, type Sheet } from "./sheet.ts";

/** Annotations, read once: a bot's are worked out at each reading. */
export interface Notes extends Required<Omit<Annotations, "heat">> {
  /** The heat, at a pixel for each cell of the box around it. */
  readonly shade?: Point & { readonly picture: HTMLCanvasElement };
}

function isCell({ width, height }: Size, square: Square): square is Point {
  const { x, y } = (square ?? {}) as Point;
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

function shadeOf(heat: NonNullable<Annotations["heat"]>, size: Size, color: string | undefined): Notes["shade"] {
  const spots = heat.filter(({ at, value }) => value > 0 && isCell(size, at)) as { at: Point; value: number }[];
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

export function readNotes({ marks, arrows, heat }: Annotations, size: Size, heatInk?: string): Notes {
  return {
    marks: marks?.filter(({ at }) => isCell(size, at)) ?? [],
    arrows: arrows ?? [],
    shade: shadeOf(heat ?? [], size, heatInk),
  };
}

function centreOf(sheet: Sheet, { x, y }: Point): [number, number] {
  return [pixelX(sheet, x + 0.5), pixelY(sheet, y + 0.5)];
}

function takePen({ context, inks, scale, density }: Sheet, tone = "info"): number {
  context.strokeStyle = inks[tone] as string;
  context.lineWidth = Math.max(1.5 * density, scale * 0.08);
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  return context.lineWidth;
}

export function drawArrows(sheet: Sheet, size: Size, { arrows }: Notes): void {
  const { context } = sheet;
  for (const { from, via = [], to, tone } of arrows) {
    const points = [from, ...via, to].filter((square) => isCell(size, square)).map((cell) => centreOf(sheet, cell));
    const [before, tip] = points.slice(-2);
    if (!before || !tip) continue;
    const barb = takePen(sheet, tone) * 2.6;
    const angle = Math.atan2(tip[1] - before[1], tip[0] - before[0]);
    // It stops short of the last cell's centre, where a piece would hide its head.
    const back = (length: number, turn: number, [x, y]: readonly [number, number]): [number, number] => [
      x - length * Math.cos(angle + turn),
      y - length * Math.sin(angle + turn),
    ];
    const end = back(sheet.scale * 0.5, 0, tip);
    for (const point of [...points.slice(0, -1), end]) context.lineTo(...point);
    context.moveTo(...back(barb, 0.7, end));
    context.lineTo(...end);
    context.lineTo(...back(barb, -0.7, end));
    context.stroke();
  }
}

export function drawMarks(sheet: Sheet, { marks }: Notes): void {
  const { context, inks, scale, density } = sheet;
  const radius = Math.max(scale * 0.6, 9 * density);
  for (const { at, label, tone } of marks) {
    const [x, y] = centreOf(sheet, at as Point);
    const width = takePen(sheet, tone);
    context.arc(x, y, radius, 0, 2 * Math.PI);
    // A rim in the ground's colour, so that the ring shows on an obstacle too.
    context.save();
    context.strokeStyle = inks.empty as string;
    context.lineWidth = 1.8 * width;
    context.stroke();
    context.restore();
    context.setLineDash(tone === "bad" ? [width, 2 * width] : []);
    context.stroke();
    context.setLineDash([]);
    if (!label) continue;
    context.font = `700 ${Math.max(scale * 0.5, 11 * density)}px system-ui,sans-serif`;
    context.strokeStyle = inks.empty as string;
    context.lineWidth = 2 * width;
    context.fillStyle = inks.info as string;
    context.strokeText(label, x, y);
    context.fillText(label, x, y);
  }
}
