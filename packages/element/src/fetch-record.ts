import { type GameRecord, GridplayError, MAX_FILE_BYTES, messageOf, parseRecord } from "gridplay/engines";
import { badSetting } from "./settings.ts";

/** Reads no further than one chunk past the limit, whatever the server said of the length. */
async function readBody({ body }: Response): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = body?.getReader();
  for (let size = 0; reader; ) {
    const { value } = await reader.read();
    if (!value) break;
    size += value.length;
    if (size > MAX_FILE_BYTES) {
      await reader.cancel();
      throw new GridplayError("too-large", "It is larger than the limit of 64 MiB.");
    }
    chunks.push(value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The record in the file at a URL, which may be relative to the page. */
export async function fetchRecord(url: string, signal: AbortSignal): Promise<GameRecord> {
  if (!/^[^\n<>{}]{1,2000}$|^data:/.test(url)) throw badSetting("record", "must be JSON, a share link or a URL.");
  const name = url.startsWith("data:") ? "the data: URL" : url;
  try {
    if (new URL(url, document.baseURI).protocol === "file:") {
      throw new Error("A browser lets no page read a local file. Put the record's JSON or its link in the attribute.");
    }
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return parseRecord(await readBody(response));
  } catch (thrown) {
    const code = thrown instanceof GridplayError ? thrown.code : "not-loaded";
    throw new GridplayError(code, `The record at ${name} was not loaded. ${messageOf(thrown)}`);
  }
}
