import { GridplayError } from "gridplay/engines";
import { type GathererState, MAX_SIDE, type Point, type Size } from "gridplay/engines/gatherer";
import type { GathererLabels } from "../labels.ts";
import type { NumberRows, Palette, PaletteEntry } from "../props.ts";
import type { Scene, Swatch } from "./scene.ts";
import { handoutSwatches } from "./world-scene.ts";

/** Throws a `GridplayError` for rows that are no grid. */
export function sizeOfRows(rows: NumberRows): Size {
  const fail = (message: string): never => {
    throw new GridplayError("bad-grid", message);
  };
  if (!Array.isArray(rows) || !rows[0]?.length) fail("grid must be a list of rows of numbers.");
  const width = rows[0]?.length ?? 0;
  if (Math.max(width, rows.length) > MAX_SIDE) fail(`grid may have at most ${MAX_SIDE} by ${MAX_SIDE} cells.`);
  for (const [y, row] of rows.entries()) {
    if (row?.length !== width) fail(`grid[${y}] has ${row?.length ?? "no"} cells, and grid[0] has ${width}.`);
    for (let x = 0; x < width; x++) if (typeof row[x] !== "number") fail(`grid[${y}][${x}] is not a number.`);
  }
  return { width, height: rows.length };
}

/** What stands for the game under an app's own numbers: a world with nobody in it. */
export function emptyWorld(size: Size): GathererState {
  const pieces = { obstacles: [], gatherers: [], origins: [], generators: [], resources: [] };
  return { ...size, ...pieces, trail: null, tick: 0, lastTick: null, due: [], ending: null };
}

function swatchesOf(palette: Palette): Swatch[] {
  return (Object.entries(palette) as [string, PaletteEntry][])
    .filter(([, entry]) => entry)
    .map(([key, entry]) => {
      const { color, label } = typeof entry === "string" ? { color: entry, label: undefined } : entry;
      return { ink: key, color, label, value: Number(key), isBrush: true };
    })
    .sort((one, other) => one.value - other.value);
}

/** `rows` have passed `sizeOfRows`. */
export function numbersScene(rows: NumberRows, palette: Palette | undefined, labels: GathererLabels): Scene {
  const swatches = palette
    ? swatchesOf(palette)
    : handoutSwatches(labels).flatMap((swatch) => (swatch.isBrush ? [{ ...swatch, piece: undefined }] : []));
  const byValue = new Map(swatches.map((swatch) => [swatch.value, [swatch]]));
  const valueAt = ({ x, y }: Point): number => rows[y]?.[x] as number;
  return {
    width: rows[0]?.length as number,
    height: rows.length,
    ground: rows,
    layers: [],
    swatches,
    valueAt,
    swatchesAt: (cell) => byValue.get(valueAt(cell)) ?? [],
  };
}
