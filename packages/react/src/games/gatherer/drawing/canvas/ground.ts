import { diffTrails, type GathererState, isObstacle, isOnTrail, type Point } from "gridplay/engines/gatherer";
import type { NumberRows } from "../../props.ts";
import type { Scene } from "../scene.ts";
import { createContext, type Inks, pixelOf } from "./inks.ts";

// Beyond this many changed cells, as after a long seek, filling an image is quicker than a rectangle for each.
const MOST_PATCHED = 20_000;

const isRows = (ground: Scene["ground"]): ground is NumberRows => Array.isArray(ground);

function fillNumbers(pixels: Uint32Array, rows: NumberRows, { width, swatches }: Scene, inks: Inks): void {
  const byValue = new Map(swatches.map(({ value, ink }) => [value, pixelOf(inks[ink])]));
  const unknown = pixelOf(inks.empty);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) pixels[y * width + x] = byValue.get(row[x] as number) ?? unknown;
  });
}

function fillWorld(pixels: Uint32Array, state: GathererState, inks: Inks): void {
  const { width } = state;
  const [trail, obstacle] = [pixelOf(inks.trail), pixelOf(inks.obstacle)];
  pixels.fill(pixelOf(inks.empty));
  diffTrails(state, 0, state.trail ?? 0, ({ x, y }) => {
    pixels[y * width + x] = trail;
  });
  state.obstacles.forEach((row, y) => {
    for (let x = row.indexOf("#"); x >= 0; x = row.indexOf("#", x + 1)) pixels[y * width + x] = obstacle;
  });
}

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

function patch(context: CanvasRenderingContext2D, state: GathererState, cells: readonly Point[], inks: Inks): void {
  let current: string | undefined;
  for (const cell of cells) {
    const ink = isObstacle(state, cell) ? "obstacle" : isOnTrail(state, cell) ? "trail" : "empty";
    if (ink !== current) context.fillStyle = inks[ink] as string;
    current = ink;
    // A theme's colour may be translucent.
    context.clearRect(cell.x, cell.y, 1, 1);
    context.fillRect(cell.x, cell.y, 1, 1);
  }
}

/** Keeps a picture of the ground at a pixel for each cell. A tick repaints only the cells that it changed. */
export function createGround(): (scene: Scene, inks: Inks) => HTMLCanvasElement {
  let drawn: { context: CanvasRenderingContext2D; ground: Scene["ground"]; look: string } | undefined;
  return (scene, inks) => {
    const { width, height, ground } = scene;
    const look = JSON.stringify([width, height, inks]);
    if (drawn?.look === look) {
      const before = drawn.ground;
      const cells = isRows(before) || isRows(ground) ? undefined : changedCells(before, ground);
      if (cells) patch(drawn.context, ground as GathererState, cells, inks);
      drawn.ground = ground;
      if (cells || before === ground) return drawn.context.canvas;
    } else drawn = { context: createContext(width, height), ground, look };
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    if (isRows(ground)) fillNumbers(pixels, ground, scene, inks);
    else fillWorld(pixels, ground, inks);
    drawn.context.putImageData(image, 0, 0);
    return drawn.context.canvas;
  };
}
