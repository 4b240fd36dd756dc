import { type Scale, withEnds } from "#engines";
import type { Complete } from "../../../board/labels.ts";
import type { GathererLabels } from "../labels.ts";
import type { OccupancyGridProps, Palette, PaletteEntry } from "../props.ts";
import { MOST_STEPS, rampShading } from "./ramp.ts";
import type { Shading, Swatch } from "./scene.ts";
import { handoutSwatches } from "./world-scene.ts";

// A palette with more entries than these is a colour scale, and nobody would read it as a list.
const MOST_UNNAMED = 32;
const MOST_ENTRIES = 64;

function swatchesOf(palette: Palette): Swatch[] {
  return (Object.entries(palette) as [string, PaletteEntry][])
    .filter(([, entry]) => entry)
    .map(([key, entry]) => {
      const { color, label } = typeof entry === "string" ? { color: entry, label: undefined } : entry;
      return { ink: key, color, label, value: Number(key), isBrush: true };
    })
    .sort((one, other) => one.value - other.value);
}

/** A colour for each listed number, in rising order, and open ground for the rest. */
function listShading(swatches: readonly Swatch[]): Shading {
  const ranks = new Map(swatches.map(({ value }, index) => [value, index + 1]));
  const rankOf = (value: number): number => ranks.get(value) ?? 0;
  const inks = ["empty", ...swatches.map(({ ink }) => ink)];
  return { inks, swatches, rankOf, nameOf: (value) => swatches[rankOf(value) - 1]?.label };
}

/** The scale that a long palette spells out. A -1 below all its other entries is "unknown". */
function scaleOfPalette(entries: readonly Swatch[], ofNumbers: Scale): Scale | undefined {
  const unnamed = entries.filter(({ label }) => label === undefined);
  if (unnamed.length <= MOST_UNNAMED && entries.length <= MOST_ENTRIES) return undefined;
  const values = entries.map(({ value }) => value);
  const unknown = values[0] === -1 && (values[1] as number) >= 0 ? values.shift() : undefined;
  const [free, occupied] = [values[0] as number, values.at(-1) as number];
  if (!(occupied - free <= MOST_STEPS)) return undefined;
  return unknown ? { free, occupied, unknown } : withEnds(ofNumbers, free, occupied);
}

interface Look extends Pick<OccupancyGridProps, "palette" | "range"> {
  readonly isMessage: boolean;
  readonly labels: Complete<GathererLabels>;
}

/** Chooses between a list of colours and a ramp. `scale` is what the numbers themselves suggest. */
export function shadingOf(scale: Scale, { palette, range, isMessage, labels }: Look): Shading {
  const entries = palette ? swatchesOf(palette) : [];
  if (range) return rampShading(withEnds(scale, ...range), entries, labels);
  const spelt = scaleOfPalette(entries, scale);
  if (spelt) return rampShading(spelt, entries, labels);
  if (isMessage || !(palette || scale.isHandout)) return rampShading(scale, entries, labels);
  if (palette) return listShading(entries);
  return listShading(handoutSwatches(labels).flatMap((each) => (each.isBrush ? [{ ...each, piece: undefined }] : [])));
}
