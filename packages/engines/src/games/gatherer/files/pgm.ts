import { ensure, ensureInteger, quote } from "../../../core/contract/checks.ts";
import type { GridplayError } from "../../../core/contract/errors.ts";
import { badFile } from "../../../core/reading/lines.ts";
import { decodeText, isArrayBuffer, type TextInput } from "../../../core/reading/text.ts";
import { MAX_SIDE, type Size } from "../rules/point.ts";
import { tooLarge } from "./faults.ts";

/** A grey picture, row after row from the top. 0 is black. */
export interface Greys extends Size {
  readonly white: number;
  readonly pixels: Uint8Array | Uint16Array;
}

interface Header extends Size {
  readonly white: number;
  /** Where its last number ends. */
  readonly end: number;
}

const LONGEST_HEADER = 65_536;
const NOT_PGM = "The picture is not a PGM file, which starts with P5 or P2. Export it as PGM, in shades of grey.";

function bytesIn(input: TextInput): Uint8Array | undefined {
  if (isArrayBuffer(input)) return new Uint8Array(input);
  return ArrayBuffer.isView(input) ? input : undefined;
}

/** The first bytes, with one letter for each. */
function startOf(input: TextInput, length: number): string {
  const bytes = bytesIn(input)?.subarray(0, length);
  return bytes ? Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") : `${input}`.slice(0, length);
}

export function isPgm(input: TextInput): boolean {
  return /^P[25]\s+[#\d]/.test(startOf(input, 8));
}

/** Gives the words of a text in turn, without its comments. */
function wordsOf(text: string, from: number): () => { readonly word: string; readonly end: number } | undefined {
  const pattern = /#[^\n\r]*|[^ \t-\r#]+/g;
  pattern.lastIndex = from;
  return () => {
    let match = pattern.exec(text);
    while (match?.[0].startsWith("#")) match = pattern.exec(text);
    return match ? { word: match[0], end: pattern.lastIndex } : undefined;
  };
}

function readHeader(text: string): Header {
  const nextWord = wordsOf(text.slice(0, LONGEST_HEADER), 2);
  let end = 0;
  function read(name: string): number {
    const next = nextWord();
    ensure(next, "bad-file", `The picture's header gives no ${name}.`);
    const isWhole = /^\d+$/.test(next.word) && Number(next.word) > 0;
    ensure(isWhole, "bad-file", `The picture's ${name} must be a whole number above 0, not ${quote(next.word)}.`);
    end = next.end;
    return Number(next.word);
  }
  const [width, height] = [read("width"), read("height")];
  if (Math.max(width, height) > MAX_SIDE) throw tooLarge(`The picture is ${width} by ${height}`);
  const white = ensureInteger(read("lightest grey"), "The picture's lightest grey", 1, 65_535, "bad-file");
  return { width, height, white, end };
}

function wrongCount({ width, height }: Size, found: string): GridplayError {
  const needed = `its header's ${width} by ${height} needs ${width * height}`;
  return badFile(`The picture has ${found} pixels, and ${needed}.`);
}

function readBinary(bytes: Uint8Array): Greys {
  const header = readHeader(startOf(bytes, LONGEST_HEADER));
  const { width, height, white, end } = header;
  const depth = white > 255 ? 2 : 1;
  const length = width * height * depth;
  // One blank ends the header. A pixel may have the value of a line feed, so only the length tells Windows' two apart.
  const isWindows = bytes[end] === 13 && bytes[end + 1] === 10 && bytes.length > end + 1 + length;
  const body = bytes.subarray(end + (isWindows ? 2 : 1));
  const isFollowed = body.subarray(length).some((byte) => byte !== 10 && byte !== 13);
  if (body.length < length || isFollowed) throw wrongCount(header, `${Math.floor(body.length / depth)}`);
  if (depth === 1) return { ...header, pixels: body.subarray(0, length) };
  const view = new DataView(body.buffer, body.byteOffset);
  return { ...header, pixels: new Uint16Array(width * height).map((_, at) => view.getUint16(2 * at)) };
}

function readPlain(text: string): Greys {
  const header = readHeader(text);
  const nextWord = wordsOf(text, header.end);
  const pixels = new Uint16Array(header.width * header.height);
  for (let at = 0; at < pixels.length; at++) {
    const word = nextWord()?.word;
    if (word === undefined) throw wrongCount(header, `${at}`);
    if (!/^\d+$/.test(word) || Number(word) > header.white) {
      throw badFile(`Pixel ${at + 1} is ${quote(word)}, and a grey is from 0 to ${header.white}.`);
    }
    pixels[at] = Number(word);
  }
  if (nextWord()) throw wrongCount(header, `more than ${pixels.length}`);
  return { ...header, pixels };
}

/** Reads a binary (P5) or plain (P2) PGM file. Throws a `GridplayError` with the cause. */
export function readPgm(input: TextInput): Greys {
  const bytes = bytesIn(input);
  if (startOf(input, 2) === "P5") {
    ensure(bytes, "bad-file", "A binary PGM file must be given as bytes. Reading it as text spoils it.");
    return readBinary(bytes);
  }
  // A plain one is text, which an editor may have saved with a byte order mark, or in UTF-16.
  ensure(/^[^!-~]*P\0?2/.test(startOf(input, 16)), "bad-file", NOT_PGM);
  return readPlain(decodeText(input).trimStart());
}
