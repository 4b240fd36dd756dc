import { Unzlib, unzlibSync, zlibSync } from "fflate";
import { fromUint8Array, toUint8Array } from "js-base64";
import { ensure, ensureInteger, ensureKnownOptions, quote } from "../contract/checks.ts";
import { GridplayError } from "../contract/errors.ts";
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
const DAMAGED = "The link is damaged or cut short. Copy all of it, or share the record as a file.";

// A link is read at once, so `DecompressionStream` cannot serve. pako bounds and checks by itself, but is 13 kB gzipped
// against fflate's 5.

/** fflate has no limit that ends its work, so the size is counted first, a piece at a time. */
function ensureSmall(packed: Uint8Array): void {
  let size = 0;
  const stream = new Unzlib(({ length }) => {
    size += length;
    ensure(size <= MAX_FILE_BYTES, "too-large", "The link's record is larger than the limit of 64 MiB.");
  });
  for (let at = 0; at < packed.length; at += INFLATED_AT_ONCE) stream.push(packed.subarray(at, at + INFLATED_AT_ONCE));
}

/** fflate writes zlib's checksum but never checks it, and one wrong letter can inflate to another legal game. */
function inflate(packed: Uint8Array): Uint8Array {
  ensureSmall(packed);
  const bytes = unzlibSync(packed);
  const checksumOf = (zlib: Uint8Array): string => zlib.subarray(-4).join();
  ensure(checksumOf(packed) === checksumOf(zlibSync(bytes, { level: 0 })), "bad-link", DAMAGED);
  return bytes;
}

function unpack(text: string): Uint8Array {
  try {
    return inflate(toUint8Array(text));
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
 * Puts a record and a step into a link's fragment, which browsers send to no server. Whoever has the link has the
 * game's secrets: every hidden move, and the seed.
 *
 * The fragment is `#step=1&record=…`. The record is its UTF-8 JSON, compressed with zlib, in base64url with no padding.
 *
 * A game too large to open quickly throws `too-large`. The limits are 2,000,000 letters of link, 64 MiB of JSON,
 * 1,500,000 values, 200,000 actions with 4,000,000 letters in them, and 2,000,000 pieces to place at random. Its pieces
 * times its actions may be 100,000,000.
 */
export function createLink(record: GameRecord, options: LinkOptions = {}): string {
  ensureKnownOptions(options, ["step", "page"]);
  const { step, page = "" } = options;
  checkRecord(record);
  const { length } = record.actions;
  const shown = ensureInteger(step ?? length, "The step", 0, length, "bad-step");
  const bytes = new TextEncoder().encode(JSON.stringify(record));
  const tooLarge = "The game is too large for a link. Share its record as a file.";
  ensure(bytes.length <= MAX_FILE_BYTES, "too-large", tooLarge);
  ensureFewValues(bytes);
  ensureLightReplay(record);
  // The step goes first, so that a link that is cut short always fails its checksum.
  const fragment = `step=${shown}&record=${fromUint8Array(zlibSync(bytes, { level: 9 }), true)}`;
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
 *
 * A link holds at most 2,000,000 characters, 1,500,000 JSON values, 200,000 actions of 4,000,000 letters in all,
 * 2,000,000 pieces to place at random, and 100,000,000 for its pieces times its actions.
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
