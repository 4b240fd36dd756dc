import { parse } from "@humanwhocodes/momoa";
import { isObject } from "./checks.ts";
import { GridplayError, messageOf } from "./errors.ts";
import { checkRecord, type GameRecord } from "./record.ts";
import { decodeText, type TextInput } from "./text.ts";

// A syntax tree takes some hundred times the memory of its text.
const LONGEST_DIAGNOSED = 2_000_000;

/** `JSON.parse` gives no line, and words its errors differently in each runtime, so a second parser finds the place. */
function syntaxError(text: string, thrown: unknown): GridplayError {
  let cause = messageOf(thrown);
  let line: number | undefined;
  try {
    if (text.length <= LONGEST_DIAGNOSED) parse(text);
  } catch (located) {
    if (isObject(located) && typeof located.line === "number") {
      cause = messageOf(located).replace(/ \(\d+:\d+\)$/, "");
      line = located.line;
    }
  }
  return new GridplayError("bad-record", `The record is not valid JSON: ${cause}`, line);
}

/**
 * Reads a stored record from its JSON text or bytes, or checks one that is already parsed.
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
  checkRecord(record);
  return record as GameRecord<Options, Action, State>;
}
