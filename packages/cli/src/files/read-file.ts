import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { GridplayError, MAX_FILE_BYTES } from "gridplay/engines";
import { fileError } from "./file-error.ts";

const CHUNK_BYTES = 1 << 16;

/** What is at a path, if that can be told. */
export function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** A pipe has no size to ask for, so the limit also holds while reading. */
function readAll(descriptor: number): Uint8Array | undefined {
  if (fstatSync(descriptor).size > MAX_FILE_BYTES) return undefined;
  const chunks: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let total = 0; total <= MAX_FILE_BYTES; ) {
    const count = readSync(descriptor, buffer);
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
    total += count;
  }
  return undefined;
}

function readPath(path: string | URL): Uint8Array | undefined {
  const descriptor = openSync(path, "r");
  try {
    return readAll(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a file, or of standard input for 0. Throws a `GridplayError` if it cannot be read or is over the limit. */
export function readBytes(path: string | URL | 0): Uint8Array {
  const name = path === 0 ? "standard input" : path;
  let bytes: Uint8Array | undefined;
  try {
    bytes = path === 0 ? readAll(path) : readPath(path);
  } catch (thrown) {
    throw fileError("read", name, thrown);
  }
  if (bytes) return bytes;
  throw new GridplayError("too-large", `${name} is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
}

/** Runs `read`, and puts the file's name before the message of a `GridplayError` from it. */
export function inFile<Value>(path: string | URL, read: () => Value): Value {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof GridplayError) thrown.message = `${path}: ${thrown.message}`;
    throw thrown;
  }
}
