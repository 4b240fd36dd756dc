import type { Point, Size } from "gridplay/engines/gatherer";
import type { View } from "../../explorer/camera.ts";
import type { Inks } from "./inks.ts";

/** A canvas, and where on it the cells lie. */
export interface Sheet {
  readonly context: CanvasRenderingContext2D;
  readonly inks: Inks;
  readonly view: View;
  /** Device pixels in a cell's side. */
  readonly scale: number;
  /** Device pixels in a CSS pixel. */
  readonly density: number;
}

export function pixelX({ view, scale }: Sheet, x: number): number {
  return (x - view.left) * scale;
}

export function pixelY({ view, scale }: Sheet, y: number): number {
  return (y - view.top) * scale;
}

export function centreOf(sheet: Sheet, { x, y }: Point): [number, number] {
  return [pixelX(sheet, x + 0.5), pixelY(sheet, y + 0.5)];
}

/** The cells that show, wholly or in part. The ends are one past the last. */
export function visibleRange(view: View, size: Size): [left: number, top: number, right: number, bottom: number] {
  return [
    Math.max(0, Math.floor(view.left)),
    Math.max(0, Math.floor(view.top)),
    Math.min(size.width, Math.ceil(view.left + view.width)),
    Math.min(size.height, Math.ceil(view.top + view.height)),
  ];
}

/** Draws a picture that has a pixel for each cell, with its corner on a cell. */
export function drawCells(sheet: Sheet, picture: HTMLCanvasElement, x: number, y: number): void {
  const { context, scale } = sheet;
  // Sharp when enlarged; blended when shrunk, so that it does not shimmer in a pan.
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(picture, pixelX(sheet, x), pixelY(sheet, y), picture.width * scale, picture.height * scale);
}

/** Strokes the current path over a wider line in the ground's colour, so that it shows on any shade. "bad" is dashed. */
export function strokeWithRim({ context, inks }: Sheet, ink: string, width: number, rimWidth: number): void {
  context.strokeStyle = inks.empty as string;
  context.lineWidth = rimWidth;
  context.stroke();
  context.strokeStyle = inks[ink] as string;
  context.lineWidth = width;
  context.setLineDash(ink === "bad" ? [width, 2 * width] : []);
  context.stroke();
  context.setLineDash([]);
}
