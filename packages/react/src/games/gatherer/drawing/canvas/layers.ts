import type { Point, Size } from "gridplay/engines/gatherer";
import { shorten } from "../../shorten.ts";
import { type PieceType, SHAPES } from "../pieces.tsx";
import { stepInk } from "../ramp.ts";
import type { Layer, Scene } from "../scene.ts";
import { inkOn } from "./inks.ts";
import { pixelX, pixelY, type Sheet, visibleRange } from "./sheet.ts";

// Sizes in CSS pixels. A few pieces are drawn large enough to find, however small their cells; a crowd stays small.
const SMALLEST_SHAPE = 11;
const SMALLEST_DOT = 3;
const SMALLEST_RULED = 7;
const CROWD = 60;
// A handful grow with the canvas, so that they show on a projector: each takes at least this share of its longer side.
const HANDFUL = 12;
const HANDFUL_SHARE = 1 / 32;

const RECEDING = ["empty", "unknown", /* @__PURE__ */ stepInk(0)];

/** The smallest cell that a digit can be read in, in device pixels. */
export const SMALLEST_NUMBERED = 8;

export function drawRules(sheet: Sheet, size: Size): void {
  const { context, inks, view, scale, density } = sheet;
  if (scale < SMALLEST_RULED * density) return;
  const [left, top, right, bottom] = visibleRange(view, size);
  const [fromX, fromY] = [pixelX(sheet, left), pixelY(sheet, top)];
  const thickness = Math.max(1, Math.round(scale / 40));
  const at = (pixel: number): number => Math.round(pixel) - (thickness >> 1);
  context.fillStyle = inks.rule as string;
  for (let x = left + 1; x < right; x++)
    context.fillRect(at(pixelX(sheet, x)), fromY, thickness, (bottom - top) * scale);
  for (let y = top + 1; y < bottom; y++)
    context.fillRect(fromX, at(pixelY(sheet, y)), (right - left) * scale, thickness);
}

/** Fills whole cells with one colour. */
export function drawTiles(
  sheet: Sheet,
  cells: readonly Point[],
  ink: string,
  side: number = Math.max(sheet.scale, 1),
): void {
  const { context, scale } = sheet;
  const { width, height } = context.canvas;
  const inset = (scale - side) / 2;
  context.fillStyle = sheet.inks[ink] as string;
  for (const cell of cells) {
    const [x, y] = [pixelX(sheet, cell.x) + inset, pixelY(sheet, cell.y) + inset];
    if (x < width && y < height && x > -side && y > -side) context.fillRect(x, y, side, side);
  }
}

function drawShapes(sheet: Sheet, cells: readonly Point[], type: PieceType, side: number): void {
  const { context, inks, scale } = sheet;
  const { width, height } = context.canvas;
  const [body, details] = SHAPES[type].map((path) => new Path2D(path)) as [Path2D, Path2D];
  const inset = (scale - side) / 2;
  for (const cell of cells) {
    const [x, y] = [pixelX(sheet, cell.x) + inset, pixelY(sheet, cell.y) + inset];
    if (x >= width || y >= height || x <= -side || y <= -side) continue;
    context.setTransform(side / 100, 0, 0, side / 100, x, y);
    context.fillStyle = inks[type] as string;
    context.fill(body);
    context.fillStyle = inks.empty as string;
    context.fill(details, "evenodd");
  }
  context.resetTransform();
}

export function drawPieces(sheet: Sheet, layers: readonly Layer[]): void {
  const { context, scale, density } = sheet;
  const count = layers.reduce((sum, { cells }) => sum + cells.length, 0);
  const prominent = count > HANDFUL ? 0 : HANDFUL_SHARE * Math.max(context.canvas.width, context.canvas.height);
  const hasShapes = count <= CROWD || scale >= SMALLEST_SHAPE * density;
  for (const { type, cells } of layers) {
    if (hasShapes) drawShapes(sheet, cells, type, Math.max(scale * 0.9, SMALLEST_SHAPE * density, prominent));
    else drawTiles(sheet, cells, type, Math.max(scale, SMALLEST_DOT * density));
  }
}

export function drawNumbers(sheet: Sheet, scene: Scene): void {
  const { context, inks, view, scale } = sheet;
  const [left, top, right, bottom] = visibleRange(view, scene);
  const pens = new Map(Object.entries(inks).map(([ink, color]) => [ink, inkOn(color)]));
  context.font = `600 ${Math.max(scale * 0.45, Math.min(scale * 0.85, 12 * sheet.density))}px system-ui,sans-serif`;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const ink = scene.inkAt({ x, y });
      // Open ground recedes, so that the other numbers can be found among its zeros.
      context.globalAlpha = RECEDING.includes(ink) ? 0.55 : 1;
      context.fillStyle = pens.get(ink) as string;
      context.fillText(
        shorten(scene.valueAt({ x, y }), 2),
        pixelX(sheet, x + 0.5),
        pixelY(sheet, y + 0.54),
        scale * 0.9,
      );
    }
  }
  context.globalAlpha = 1;
}
