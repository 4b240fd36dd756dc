import type { Point } from "#engines";
import type { Ground, Scene } from "../../picture/map/scene.ts";
import { fillImage, pixelOfCell, type RankedGrid } from "../../picture/map/shrink.ts";
import { pixelX, pixelY } from "../../picture/map/viewport.ts";
import { createContext } from "../../styles/sample-color.ts";
import { type CanvasPen, drawCells } from "./canvas-pen.ts";
import { pixelOf } from "./inks.ts";

function patch(
  context: CanvasRenderingContext2D,
  grid: RankedGrid,
  cells: readonly Point[],
  colors: readonly string[],
): void {
  const size = { width: context.canvas.width, height: context.canvas.height };
  let current: number | undefined;
  for (const cell of cells) {
    const { x, y, rank } = pixelOfCell(size, grid, cell);
    if (rank !== current) context.fillStyle = colors[rank] as string;
    current = rank;
    // A theme's colour may be translucent.
    context.clearRect(x, y, 1, 1);
    context.fillRect(x, y, 1, 1);
  }
}

/** Draws a shrunken picture on whole pixels, and never smaller than it is, so that none of its own is dropped. */
function drawShrunken(pen: CanvasPen, picture: HTMLCanvasElement, { width, height }: Scene): void {
  const [left, top] = [Math.round(pixelX(pen, 0)), Math.round(pixelY(pen, 0))];
  const [right, bottom] = [Math.round(pixelX(pen, width)), Math.round(pixelY(pen, height))];
  pen.context.imageSmoothingEnabled = false;
  pen.context.drawImage(picture, left, top, Math.max(right - left, 1), Math.max(bottom - top, 1));
}

/**
 * Draws the ground from a picture that it keeps, with a pixel for each cell, or the canvas's own pixels if those are
 * fewer. A pan repaints none of it, and a tick only the cells that it changed.
 */
export function createGround(): (pen: CanvasPen, scene: Scene) => void {
  let grid: RankedGrid | undefined;
  let ranked: Ground | undefined;
  let picture: { readonly context: CanvasRenderingContext2D; readonly image: ImageData } | undefined;
  let look = "";
  return (pen, scene) => {
    const { inks, scale } = pen;
    const { width, height, ground } = scene;
    if (grid?.width !== width || grid.height !== height) {
      grid = { width, height, ranks: new Uint16Array(width * height) };
      ranked = undefined;
    }
    const changed = ground.rank(grid.ranks, ranked);
    ranked = ground;

    const shrunk = (cells: number): number => Math.max(1, Math.floor(cells * Math.min(scale, 1)));
    const [across, down] = [shrunk(width), shrunk(height)];
    if (picture?.image.width !== across || picture.image.height !== down) {
      picture = { context: createContext(across, down), image: new ImageData(across, down) };
    }
    const colors = ground.inks.map((ink) => inks[ink] as string);
    const newLook = [across, down, colors].join();
    if (changed && newLook === look) patch(picture.context, grid, changed, colors);
    else {
      const pixels = new Uint32Array(picture.image.data.buffer);
      const palette = Uint32Array.from(colors, (color) => pixelOf(color));
      fillImage(pixels, picture.image, grid, palette);
      picture.context.putImageData(picture.image, 0, 0);
    }
    look = newLook;

    if (scale < 1) drawShrunken(pen, picture.context.canvas, scene);
    else drawCells(pen, picture.context.canvas, 0, 0);
  };
}
