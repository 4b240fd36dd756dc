import { isOccupied, isUnknown, type Scale, shareOf } from "#engines";
import type { Complete } from "../../../board/labels.ts";
import type { GathererLabels } from "../labels.ts";
import type { Shading, Swatch } from "./scene.ts";

/** A colour on a ramp, and how far along it is, from 0 to 1. */
export interface Stop extends Pick<Swatch, "ink" | "color"> {
  readonly share: number;
}

/** A colour scale, from free to occupied. */
export interface Ramp {
  readonly ends: readonly [free: Swatch, occupied: Swatch];
  /** In order, with one at each end. */
  readonly stops: readonly Stop[];
  /** It is drawn in this many equal steps. Each has an ink, which the canvas mixes from the stops. */
  readonly steps: number;
  /** The ink of any number. */
  inkOf(value: number): string;
}

const FEWEST_STEPS = 100;
export const MOST_STEPS = 1024;
/** With more names than this, a palette names its shades and not kinds of cell. */
const MOST_NAMED = 12;

export const stepInk = (step: number): string => `step ${step}`;

const themed = (ink: string): Pick<Swatch, "ink" | "color"> => ({ ink, color: `var(--gp-grid-${ink})` });

/** Where it can, it gives each whole number a step, so that a palette's colours are drawn exactly. */
function stepsOver({ free, occupied }: Scale): number {
  const span = Math.abs(occupied - free);
  return Number.isInteger(span) && span <= MOST_STEPS ? span * Math.ceil(FEWEST_STEPS / span) : FEWEST_STEPS;
}

/** Colours numbers by where they lie on a scale. A palette's `entries` on it are the stops, in place of the theme's. */
export function rampShading(scale: Scale, entries: readonly Swatch[], labels: Complete<GathererLabels>): Shading {
  const own = (value: number, ink: string, label: string): Swatch => {
    const entry = entries.find((each) => Object.is(each.value, value));
    return { ...themed(ink), value, isBrush: true, ...entry, label: entry?.label ?? label };
  };
  const ends = [own(scale.free, "free", labels.free), own(scale.occupied, "occupied", labels.occupied)] as const;
  const unknown = own(scale.unknown ?? Number.NaN, "unknown", labels.unknown);
  const inner = entries.filter(({ value }) => (value - scale.free) * (scale.occupied - value) > 0);
  const stops = [...ends, ...inner].map(({ ink, color, value }) => ({ ink, color, share: shareOf(scale, value) }));
  if (entries.every(({ value }) => isUnknown(scale, value))) stops.push({ ...themed("uncertain"), share: 0.5 });
  stops.sort((one, other) => one.share - other.share);

  const steps = stepsOver(scale);
  const inks = [unknown.ink, ...Array.from({ length: steps + 1 }, (_, step) => stepInk(step))];
  const rankOf = (value: number): number =>
    isUnknown(scale, value) ? 0 : 1 + Math.round(shareOf(scale, value) * steps);
  const named = inner.filter(({ label }) => label !== undefined);
  return {
    inks,
    rankOf,
    swatches: [...(scale.unknown === undefined ? [] : [unknown]), ...(named.length > MOST_NAMED ? [] : named)],
    ramp: { ends, stops, steps, inkOf: (value) => inks[rankOf(value)] as string },
    nameOf(value) {
      if (isUnknown(scale, value)) return unknown.label;
      const entry = entries.find((each) => each.value === value);
      return entry?.label ?? (isOccupied(scale, value) ? labels.occupied : labels.free);
    },
  };
}
