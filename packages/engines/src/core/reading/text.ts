import { quote } from "../contract/checks.ts";
import { GridplayError } from "../contract/errors.ts";
import { decodeUtf8, decodeUtf16, decodeWindows1252 } from "./encodings.ts";

/** A file's text, or its bytes in UTF-8, UTF-16 or Western Windows-1252. */
export type TextInput = string | Uint8Array | ArrayBuffer;

/** The largest file that any reader takes: 64 MiB. */
export const MAX_FILE_BYTES: number = 64 * 1024 * 1024;

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

// Western text has its accented letters between plain ones. Longer runs are another code page, which we cannot tell.
const NOT_WESTERN = /[\u0080-\uffff]{3}|(?<![A-Za-z])[\u0080-\uffff]{2}(?![A-Za-z])|[\u0080-\u009f]/;

/** The text of bytes, and where it first makes no sense, which is -1 if it never does. */
function guessText(bytes: Uint8Array): { text: string; fault: number } {
  const [first, second] = bytes;
  // With no BOM, UTF-16 shows in the zero half of its first character: every format here starts in ASCII.
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  if (isLittleEndian || isBigEndian) return decodeUtf16(bytes, { isLittleEndian });
  const utf8 = decodeUtf8(bytes);
  if (utf8 !== undefined) return { text: utf8, fault: -1 };
  const text = decodeWindows1252(bytes);
  return { text, fault: text.search(NOT_WESTERN) };
}

function decodeBytes(bytes: Uint8Array): string {
  const { text, fault } = guessText(bytes);
  if (fault < 0) return text;
  throw new GridplayError("bad-encoding", "The text is in an unknown encoding. Save it as UTF-8.", lineAt(text, fault));
}

/** Not `instanceof`, which fails for a buffer from an iframe, or from Node inside Jest. */
function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return Object.prototype.toString.call(value) === "[object ArrayBuffer]";
}

/** A file's text with no BOM and with `\n` for every line ending. Throws for a file that is too large or not text. */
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
  const zero = text.indexOf("\0");
  if (zero >= 0) {
    const message =
      "This is not plain text: it holds a zero byte. If it is UTF-16, pass the file's bytes, not a string.";
    throw new GridplayError("bad-encoding", message, lineAt(text, zero));
  }
  return text;
}
