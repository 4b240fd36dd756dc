import { ensure, quote } from "../contract/checks.ts";
import { GridplayError } from "../contract/errors.ts";

/** A file's text, or its bytes in UTF-8, or in UTF-16 with a byte order mark. */
export type TextInput = string | Uint8Array | ArrayBuffer;

/** The largest file that any reader takes: 64 MiB. */
export const MAX_FILE_BYTES: number = 64 * 1024 * 1024;

const NOT_TEXT = "The file is in an unknown encoding, or is not text. Save it as UTF-8.";
/** By a file's first two bytes. PowerShell writes the first of these. */
const UTF_16: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

function decodeBytes(bytes: Uint8Array): string {
  const decoder = new TextDecoder(UTF_16[`${bytes[0]},${bytes[1]}`] ?? "utf-8", { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    throw new GridplayError("bad-encoding", NOT_TEXT);
  }
}

/** Not `instanceof`, which fails for a buffer from an iframe, or from Node inside Jest. */
export function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return Object.prototype.toString.call(value) === "[object ArrayBuffer]";
}

/**
 * A file's text, with no byte order mark and with `\n` for every line ending. Throws `too-large` above
 * `MAX_FILE_BYTES`. Bytes in any other encoding than `TextInput`'s throw `bad-encoding`, since they do not tell their
 * code page.
 */
export function decodeText(file: TextInput): string {
  const input = isArrayBuffer(file) ? new Uint8Array(file) : file;
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw new GridplayError("bad-file", `Expected a file's text or bytes, not ${quote(input)}.`);
  }
  if (input.length > MAX_FILE_BYTES)
    throw new GridplayError("too-large", "The file is larger than the limit of 64 MiB.");
  const text = (typeof input === "string" ? input : decodeBytes(input))
    .replace(/^\ufeff+/, "")
    .replace(/\r\r?\n|\r/g, "\n");
  ensure(!text.includes("\0"), "bad-encoding", NOT_TEXT);
  return text;
}
