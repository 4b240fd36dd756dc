import { isObject, quote } from "../contract/checks.ts";
import { GridplayError, messageOf } from "../contract/errors.ts";
import { findJsonFault } from "../reading/json-fault.ts";
import { decodeText, type TextInput } from "../reading/text.ts";
import { checkRecord, type GameRecord } from "./record.ts";

// A regular expression runs out of stack on a string with millions of escapes.
const LONGEST_DIAGNOSED = 2_000_000;
const QUOTED_LETTERS = 20;

function syntaxError(text: string, thrown: unknown): GridplayError {
  const at = text.length <= LONGEST_DIAGNOSED ? findJsonFault(text) : undefined;
  if (at === undefined) return new GridplayError("bad-record", `The record is not valid JSON: ${messageOf(thrown)}`);
  const [found] = text.slice(at, at + QUOTED_LETTERS).split(/[\r\n]/);
  // A string that never closes is the commonest place for a file to be cut.
  const isCutShort = /^("[^"]*)?$/.test(text.slice(at));
  const cause = isCutShort ? "It ends too soon." : `It goes wrong at ${quote(found)}.`;
  const line = text.slice(0, at).split(/\r\n?|\n/).length;
  return new GridplayError("bad-record", `The record is not valid JSON. ${cause}`, line);
}

/**
 * Reads a stored record from its JSON text or bytes, also within what `--json` prints, or checks one that is already parsed.
 * Its options and actions are checked when it is replayed.
 */
export function parseRecord<Options = never, Action = never, State = never>(
  input: TextInput | object,
): GameRecord<Options, Action, State> {
  let record: unknown = input;
  if (typeof input === "string" || ArrayBuffer.isView(input) || input instanceof ArrayBuffer) {
    const text = decodeText(input as TextInput);
    try {
      record = JSON.parse(text);
    } catch (thrown) {
      throw syntaxError(text, thrown);
    }
  }
  // What the command prints with --json holds the record.
  if (isObject(record) && record.format === undefined && isObject(record.record)) record = record.record;
  checkRecord(record);
  return record as GameRecord<Options, Action, State>;
}
