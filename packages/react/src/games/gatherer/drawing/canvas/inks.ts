import { type Ramp, type Stop, stepInk } from "../ramp.ts";

/** The theme's colours that the canvas uses beside a scene's own. */
export const THEME_INKS: Readonly<Record<string, string>> = {
  empty: "var(--gp-grid-empty)",
  rule: "var(--gp-grid-rule)",
  info: "var(--gp-text)",
  good: "var(--gp-good)",
  bad: "var(--gp-bad)",
  heat: "var(--gp-heat)",
  track: "var(--gp-grid-track)",
  unknown: "var(--gp-grid-unknown)",
};

/** Colours by name, as a canvas takes them. */
export type Inks = Readonly<Record<string, string>>;

/** A canvas knows no `var()` or `light-dark()`, so each colour is given to an unseen element and read back from it. */
export function readInks(probes: HTMLElement): Inks {
  const read = (probe: HTMLElement): [string, string] => [probe.dataset.ink as string, getComputedStyle(probe).color];
  return Object.fromEntries(([...probes.children] as HTMLElement[]).map(read));
}

/** jsdom has none, and complains on the console if it is asked for a context. An app's tests may mock either half. */
export function hasCanvas(): boolean {
  return typeof Path2D !== "undefined" && typeof ResizeObserver !== "undefined";
}

export function createContext(width: number, height: number, willReadFrequently = false): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently }) as CanvasRenderingContext2D;
}

let sampler: CanvasRenderingContext2D | undefined;
// Reading a canvas is slow, and a ramp asks for the same hundred colours at every frame.
const sampled = /* @__PURE__ */ new Map<string, Uint8ClampedArray>();
const MOST_SAMPLED = 4096;

/** A colour's red, green, blue and alpha bytes, in whatever syntax it came. */
export function bytesOf(color = "transparent"): Uint8ClampedArray {
  const known = sampled.get(color);
  if (known) return known;
  sampler ??= createContext(1, 1, true);
  sampler.clearRect(0, 0, 1, 1);
  sampler.fillStyle = color;
  sampler.fillRect(0, 0, 1, 1);
  const { data } = sampler.getImageData(0, 0, 1, 1);
  if (sampled.size >= MOST_SAMPLED) sampled.clear();
  sampled.set(color, data);
  return data;
}

/** Adds an ink for each step of a ramp, mixed from its stops as the legend's gradient mixes them. */
export function withRamp(inks: Inks, ramp: Ramp | undefined): Inks {
  if (!ramp) return inks;
  const { stops, steps } = ramp;
  const mixed = { ...inks };
  for (let step = 0, next = 1; step <= steps; step++) {
    while (next < stops.length - 1 && (stops[next] as Stop).share < step / steps) next++;
    const [from, to] = [stops[next - 1] as Stop, stops[next] as Stop];
    const part = (step / steps - from.share) / (to.share - from.share);
    const target = bytesOf(inks[to.ink]);
    const bytes = bytesOf(inks[from.ink]).map((byte, at) => byte + ((target[at] as number) - byte) * part);
    mixed[stepInk(step)] = `rgb(${bytes[0]} ${bytes[1]} ${bytes[2]} / ${(bytes[3] as number) / 255})`;
  }
  return mixed;
}

/** A colour as one element of an image's `Uint32Array`. */
export function pixelOf(color: string | undefined): number {
  return new Uint32Array(bytesOf(color).buffer)[0] as number;
}

/** Black or white, whichever has more contrast with a colour. */
export function inkOn(color: string | undefined): string {
  const [red = 0, green = 0, blue = 0] = [...bytesOf(color)].map((byte) => (byte / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff";
}
