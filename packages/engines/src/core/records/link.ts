import { strToU8, Unzlib, zlibSync } from "fflate";
import { ensure, ensureInteger, quote } from "../contract/checks.ts";
import { GridplayError } from "../contract/errors.ts";
import { warnOfUnknownKeys } from "../contract/unknown-keys.ts";
import { decodeText, MAX_FILE_BYTES, type TextInput } from "../reading/text.ts";
import { ensureFewValues, ensureLightReplay } from "./link-limits.ts";
import { parseRecord } from "./parse-record.ts";
import { checkRecord, type GameRecord } from "./record.ts";

/** What a share link holds. */
export interface SharedGame<Options = unknown, Action = unknown, State = unknown> {
  /** The whole game, secrets and all. */
  readonly record: GameRecord<Options, Action, State>;
  /** The step to show, from 0 to the number of actions. */
  readonly step: number;
}

/** What `createLink` takes beside the record. */
export interface LinkOptions {
  /** The step to show. By default the last. */
  readonly step?: number;
  /** The address of the page that opens the link. By default none, which gives the fragment alone. */
  readonly page?: string;
}

// Chromium opens no address over 2 MiB.
const LONGEST_FRAGMENT = 2_000_000;
// Deflate expands at most 1032 times, so a bomb overshoots the limit by 4 MB at most.
const INFLATED_AT_ONCE = 4096;
const ADLER_MODULUS = 65_521;
// Few enough for the sums to stay within 31 bits between two divisions.
const SUMMED_AT_ONCE = 2048;
const DAMAGED = "The link is damaged or cut short. Copy all of it, or share the record as a file.";

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

/** zlib's checksum. fflate writes it but never checks it, and one wrong letter can inflate to another legal game. */
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let start = 0; start < bytes.length; start += SUMMED_AT_ONCE) {
    const end = Math.min(bytes.length, start + SUMMED_AT_ONCE);
    for (let at = start; at < end; at++) {
      low += bytes[at] as number;
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return high * 2 ** 16 + low;
}

function inflate(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((chunk) => {
    size += chunk.length;
    ensure(size <= MAX_FILE_BYTES, "too-large", "The link's record is larger than the limit of 64 MiB.");
    chunks.push(chunk);
  });
  for (let at = 0; at < packed.length; at += INFLATED_AT_ONCE) {
    stream.push(packed.subarray(at, at + INFLATED_AT_ONCE), at + INFLATED_AT_ONCE >= packed.length);
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  ensure(new DataView(packed.buffer).getUint32(packed.length - 4) === adler32(bytes), "bad-link", DAMAGED);
  return bytes;
}

function unpack(text: string): Uint8Array {
  try {
    return inflate(fromBase64Url(text));
  } catch (thrown) {
    throw thrown instanceof GridplayError ? thrown : new GridplayError("bad-link", DAMAGED);
  }
}

/** A link that is copied from a sentence brings the marks that follow it there. */
function withoutPunctuation(fragment: string): string {
  let end = fragment.length;
  while (end > 0 && /[^\w=-]/.test(fragment.charAt(end - 1))) end--;
  return fragment.slice(0, end);
}

/**
 * Puts a record and a step into a link's fragment, which browsers send to no server.
 * Throws a `GridplayError` for a game that `parseLink` would refuse as too large.
 * Whoever has the link has the game's secrets: every hidden move, and the seed.
 */
export function createLink(record: GameRecord, options: LinkOptions = {}): string {
  warnOfUnknownKeys("createLink", options, ["step", "page"]);
  const { step, page = "" } = options;
  checkRecord(record);
  const { length } = record.actions;
  const shown = ensureInteger(step ?? length, "The step", 0, length, "bad-step");
  const bytes = strToU8(JSON.stringify(record));
  const tooLarge = "The game is too large for a link. Share its record as a file.";
  ensure(bytes.length <= MAX_FILE_BYTES, "too-large", tooLarge);
  ensureFewValues(bytes);
  ensureLightReplay(record);
  // The step goes first, so that a link that is cut short always fails its checksum.
  const fragment = `step=${shown}&record=${toBase64Url(zlibSync(bytes, { level: 9 }))}`;
  ensure(fragment.length <= LONGEST_FRAGMENT, "too-large", tooLarge);
  return `${page.split("#", 1)[0]}#${fragment}`;
}

/** Whether the text has the form of a share link or of its fragment. `parseLink` says whether it is a sound one. */
export function isLink(text: string): boolean {
  return /^[^\s#{]*#(?:[^\s#]*&)?record=/.test(text.trim());
}

/**
 * Reads a share link, or its fragment with the `#`. Throws a `GridplayError` for a damaged one, or one too long to replay.
 * As with `parseRecord`, the options and actions are checked when the record is replayed.
 */
export function parseLink<Options = never, Action = never, State = never>(
  link: TextInput,
): SharedGame<Options, Action, State> {
  const text = decodeText(link);
  const fragment = text.slice(text.indexOf("#") + 1).trim();
  ensure(fragment.length <= LONGEST_FRAGMENT, "too-large", "The link is longer than the limit of 2,000,000 letters.");
  // Mail programs wrap long lines.
  const fields = new URLSearchParams(withoutPunctuation(fragment.replace(/\s+/g, "")));
  const [packed, second] = fields.getAll("record");
  ensure(packed !== undefined, "bad-link", 'This is not a share link: it has no "record=" after its "#".');
  ensure(second === undefined, "bad-link", "The link holds more than one record.");
  const bytes = unpack(packed);
  ensureFewValues(bytes);
  const record = parseRecord<Options, Action, State>(bytes);
  ensureLightReplay(record);
  const { length } = record.actions;
  const step = fields.get("step") ?? `${length}`;
  ensure(
    /^\d+$/.test(step) && Number(step) <= length,
    "bad-link",
    `The link's step must be a whole number from 0 to ${length}, not ${quote(step)}.`,
  );
  return { record, step: Number(step) };
}
