import { diffTrails, type GathererState, type Point } from "gridplay/engines/gatherer";
import type { Scene, ShadedGrid } from "../scene.ts";
import { createContext, type Inks, pixelOf } from "./inks.ts";
import { rankCells, rankNumbers, rankWorld, WORLD_INKS } from "./ranks.ts";
import { drawCells, pixelX, pixelY, type Sheet } from "./sheet.ts";
import { fillImage, pixelOfCell, type RankedGrid } from "./shrink.ts";

type Ground = Scene["ground"];

// Beyond this many changed cells, as after a long seek, filling an image is quicker than a rectangle for each.
const MOST_PATCHED = 20_000;

const isNumbers = (ground: Ground): ground is ShadedGrid => "shading" in ground;

/** The cells whose ground may differ between two states of one size, unless they are too many. */
function changedCells(before: GathererState, after: GathererState): Point[] | undefined {
  const cells: Point[] = [];
  const note = (cell: Point): unknown => cells.length <= MOST_PATCHED && cells.push(cell);
  diffTrails(after, before.trail ?? 0, after.trail ?? 0, note);
  for (let y = 0; before.obstacles !== after.obstacles && y < after.height && cells.length <= MOST_PATCHED; y++) {
    const [old, now] = [before.obstacles[y], after.obstacles[y]];
    for (let x = 0; old !== now && x < after.width; x++) if ((old?.[x] === "#") !== (now?.[x] === "#")) note({ x, y });
  }
  return cells.length > MOST_PATCHED ? undefined : cells;
}

/** A palette or labels written in place make a new shading at each render, which ranks the cells as the last did. */
function isAlike(one: ShadedGrid, other: ShadedGrid): boolean {
  const describe = ({ shading }: ShadedGrid): string => JSON.stringify(shading);
  return one.grid === other.grid && (one.shading === other.shading || describe(one) === describe(other));
}

/** Brings the ranks from one ground to the next. Returns the cells that changed, or nothing if any may have. */
function rerank(ranks: Uint16Array, before: Ground | undefined, after: Ground): Point[] | undefined {
  if (isNumbers(after)) {
    if (before && isNumbers(before) && isAlike(before, after)) return [];
    rankNumbers(ranks, after);
    return undefined;
  }
  const cells = before && !isNumbers(before) ? changedCells(before, after) : undefined;
  if (cells) rankCells(ranks, after, cells);
  else rankWorld(ranks, after);
  return cells;
}

function patch(context: CanvasRenderingContext2D, grid: RankedGrid, cells: readonly Point[], inks: Inks): void {
  const size = { width: context.canvas.width, height: context.canvas.height };
  let current: number | undefined;
  for (const cell of cells) {
    const { x, y, rank } = pixelOfCell(size, grid, cell);
    if (rank !== current) context.fillStyle = inks[WORLD_INKS[rank] as string] as string;
    current = rank;
    // A theme's colour may be translucent.
    context.clearRect(x, y, 1, 1);
    context.fillRect(x, y, 1, 1);
  }
}

/** Draws a shrunken picture on whole pixels, and never smaller than it is, so that none of its own is dropped. */
function drawShrunken(sheet: Sheet, picture: HTMLCanvasElement, { width, height }: Scene): void {
  const [left, top] = [Math.round(pixelX(sheet, 0)), Math.round(pixelY(sheet, 0))];
  const [right, bottom] = [Math.round(pixelX(sheet, width)), Math.round(pixelY(sheet, height))];
  sheet.context.imageSmoothingEnabled = false;
  sheet.context.drawImage(picture, left, top, Math.max(right - left, 1), Math.max(bottom - top, 1));
}

/**
 * Draws the ground from a picture that it keeps, with a pixel for each cell, or the sheet's own pixels if those are
 * fewer. A pan repaints none of it, and a tick only the cells that it changed.
 */
export function createGround(): (sheet: Sheet, scene: Scene) => void {
  let grid: RankedGrid | undefined;
  let ranked: Ground | undefined;
  let picture: { readonly context: CanvasRenderingContext2D; readonly image: ImageData } | undefined;
  let look = "";
  return (sheet, scene) => {
    const { inks, scale } = sheet;
    const { width, height, ground } = scene;
    if (grid?.width !== width || grid.height !== height) {
      grid = { width, height, ranks: new Uint16Array(width * height) };
      ranked = undefined;
    }
    const changed = rerank(grid.ranks, ranked, ground);
    ranked = ground;

    const shrunk = (cells: number): number => Math.max(1, Math.floor(cells * Math.min(scale, 1)));
    const [across, down] = [shrunk(width), shrunk(height)];
    if (picture?.image.width !== across || picture.image.height !== down) {
      picture = { context: createContext(across, down), image: new ImageData(across, down) };
    }
    const colors = (isNumbers(ground) ? ground.shading.inks : WORLD_INKS).map((ink) => inks[ink]);
    const newLook = [across, down, colors].join();
    if (changed && newLook === look) patch(picture.context, grid, changed, inks);
    else {
      fillImage(picture.image, grid, Uint32Array.from(colors, pixelOf));
      picture.context.putImageData(picture.image, 0, 0);
    }
    look = newLook;

    if (scale < 1) drawShrunken(sheet, picture.context.canvas, scene);
    else drawCells(sheet, picture.context.canvas, 0, 0);
  };
}
