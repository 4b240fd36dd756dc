import { ensure, isObject, quote } from "../../../core/contract/checks.ts";
import type { TextInput } from "../../../core/reading/text.ts";
import type { RosOccupancyGrid } from "../maps/types.ts";
import { readPgm } from "./pgm.ts";

/** The YAML file that ROS saves beside a map's picture, parsed. */
export interface RosMapMeta {
  /** The picture's file name. It is not read. */
  readonly image?: string;
  /** The metres in a cell's side. */
  readonly resolution: number;
  /** The bottom left corner: x and y in metres, and a turn in radians. */
  readonly origin: readonly number[];
  /** Whether white is occupied and black free. */
  readonly negate: number | boolean;
  /** A cell is occupied from this darkness up, on a scale from 0 to 1. */
  readonly occupied_thresh: number;
  /** A cell is free up to this darkness. */
  readonly free_thresh: number;
  /**
   * Between the two thresholds, a cell is -1 in `"trinary"`, the default, and from 0 to 100 in `"scale"`.
   * In `"raw"` a cell is its pixel's value, or -1 above 100. A darkness that equals a threshold counts as in today's Nav2.
   */
  readonly mode?: string;
}

const UNKNOWN = -1;
const OCCUPIED = 100;

/** ROS takes a number in quotes too. */
function readNumber(given: unknown, name: string, wanted: string, fits: (value: number) => boolean): number {
  ensure(given !== undefined, "bad-file", `The map's YAML has no ${name}.`);
  const value = typeof given === "string" && given.trim() ? Number(given) : given;
  const isSound = typeof value === "number" && Number.isFinite(value) && fits(value);
  ensure(isSound, "bad-file", `The map's ${name} must be ${wanted}, not ${quote(given)}.`);
  return value;
}

/** From a grey of 0 to 255 to a cell, as Nav2's map server has it. That works in 32-bit floats, which settle a tie. */
function readThresholds(meta: RosMapMeta): (grey: number) => number {
  const share = (name: "free_thresh" | "occupied_thresh"): number =>
    Math.fround(readNumber(meta[name], name, "a number from 0 to 1", (value) => value >= 0 && value <= 1));
  const [free, occupied] = [share("free_thresh"), share("occupied_thresh")];
  ensure(free <= occupied, "bad-file", "The map's free_thresh must not be above its occupied_thresh.");
  const flag = typeof meta.negate === "boolean" ? Number(meta.negate) : meta.negate;
  const negate = readNumber(flag, "negate", "0 or 1", (value) => value === 0 || value === 1);
  const mode = `${meta.mode ?? "trinary"}`.toLowerCase();
  const isKnown = ["trinary", "scale", "raw"].includes(mode);
  ensure(isKnown, "bad-file", `The map's mode must be trinary, scale or raw, not ${quote(meta.mode)}.`);
  return (grey) => {
    if (mode === "raw") return grey <= OCCUPIED ? grey : UNKNOWN;
    const lightness = Math.fround(grey / 255);
    const darkness = negate ? lightness : Math.fround(1 - lightness);
    if (darkness <= free) return 0;
    if (darkness >= occupied) return OCCUPIED;
    return mode === "scale" ? Math.round((OCCUPIED * (darkness - free)) / (occupied - free)) : UNKNOWN;
  };
}

function readPlace({ resolution, origin }: RosMapMeta): Pick<RosOccupancyGrid["info"], "resolution" | "origin"> {
  const metres = readNumber(resolution, "resolution", "a number of metres above 0", (value) => value > 0);
  const isTriple = Array.isArray(origin) && origin.length === 3;
  ensure(isTriple, "bad-file", `The map's origin must be [x, y, yaw], not ${quote(origin)}.`);
  const [x = 0, y = 0, yaw = 0] = origin.map((each) => readNumber(each, "origin", "three numbers", () => true));
  const orientation = { x: 0, y: 0, z: Math.sin(yaw / 2), w: Math.cos(yaw / 2) };
  return { resolution: metres, origin: { position: { x, y, z: 0 }, orientation } };
}

/**
 * Reads a map as ROS saves it: the bytes of the `.pgm` file, and its `.yaml` file parsed. It gives the message that
 * ROS's map server would publish. The picture may be P5 or P2, of 8 or 16 bits. Throws a `GridplayError` with the cause.
 */
export function parseRosMap(pgm: TextInput, meta: RosMapMeta): RosOccupancyGrid & { readonly data: Int8Array } {
  ensure(isObject(meta as unknown), "bad-file", `Expected the fields of the map's YAML file, not ${quote(meta)}.`);
  const place = readPlace(meta);
  const cellOf = readThresholds(meta);
  const { width, height, white, pixels } = readPgm(pgm);
  const cells = Int8Array.from({ length: white + 1 }, (_, grey) => cellOf(Math.round((255 * grey) / white)));
  const data = new Int8Array(width * height);
  for (let y = 0; y < height; y++) {
    // A picture's rows run from the top, and a message's from the bottom.
    const row = (height - 1 - y) * width;
    for (let x = 0; x < width; x++) {
      const cell = cells[pixels[y * width + x] as number];
      ensure(
        cell !== undefined,
        "bad-file",
        "The picture has a pixel that is lighter than its header's lightest grey.",
      );
      data[row + x] = cell;
    }
  }
  return { info: { width, height, ...place }, data };
}
