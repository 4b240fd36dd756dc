import { quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { type Field, type Separator, SPACES, splitFields, unwrapped } from "../../../core/reading/fields.ts";

/** The names of a line, and what a person should know of how they were told apart. */
export interface Names {
  readonly names: string[];
  readonly note?: string;
}

const MARK_NAMES: Readonly<Record<Separator, string>> = { ",": "commas", ";": "semicolons", "\t": "tabs" };
/** The semicolon of an HTML entity belongs to its name. */
const ENTITY_END = /(?<=&#?\w{1,8});/g;
const STAND_IN = "\0";
/** Words that join or explain names far more often than they are one. */
const HARDLY_A_NAME = /^(?:and|und|et|vs\.?|[-–&+/=]+|\(.*|.*[):])$/i;

function hasSpace({ text }: Field): boolean {
  return /\s/.test(text);
}

function isQuoted({ text, written }: Field): boolean {
  return text !== written;
}

function listed(names: readonly string[]): string {
  return `${names.length} names (${names.slice(0, 5).map(quote).join(", ")}${names.length > 5 ? ", …" : ""})`;
}

/** The handout's reading. A lone `"Red"` among plain names is a nickname, and keeps its quotes. */
function splitAtSpaces(text: string, most: number): string[] {
  const fields = splitFields(text, SPACES, most);
  const areQuotesMeant = fields.every(isQuoted) || fields.some(hasSpace);
  return fields.map((field) => (areQuotesMeant ? field.text : field.written));
}

function split(text: string, fileSeparator: Separator, most: number): Names {
  const bySpaces = splitAtSpaces(text, most);
  const marks = [fileSeparator, ";", ",", "\t"].filter((mark) => mark in MARK_NAMES);
  const mark = marks.find((each) => splitFields(text, each, 2).length > 1);
  if (!mark) return { names: bySpaces };
  const fields = splitFields(text, mark, most);
  const byMark = fields.map((field) => field.text);
  if (!fields.some((field) => hasSpace(field) && !isQuoted(field))) return { names: byMark };

  // Both readings fit. The file's own separator decides, or else a mark that stands between several names.
  const marksName = MARK_NAMES[mark];
  if (mark === fileSeparator || (mark !== "\t" && byMark.length > 2)) {
    return { names: byMark, note: `The names were split at the ${marksName}, which gives ${listed(byMark)}.` };
  }
  const isInsideName = bySpaces.length > 3 && !bySpaces.some((name) => name.startsWith(mark) || name.endsWith(mark));
  if (mark === "\t" || isInsideName) {
    return {
      names: bySpaces,
      note: `The names were split at white space, as in the handout, which gives ${listed(bySpaces)}.`,
    };
  }
  const both = `${listed(bySpaces)} by the spaces, or ${listed(byMark)} by the ${marksName}`;
  throw new GridplayError("bad-file", `The names are unclear: ${both}. Put quotes around a name that holds a space.`);
}

/** Reads the line of names, up to `most` of them. `fileSeparator` is the one between the size's numbers. */
export function splitNames(line: string, fileSeparator: Separator, most: number): Names {
  const { names, note } = split(unwrapped(line.replace(ENTITY_END, STAND_IN)), fileSeparator, most);
  const odd = names.find((name) => HARDLY_A_NAME.test(name));
  return {
    names: names.map((name) => name.replaceAll(STAND_IN, ";")),
    note: odd === undefined ? note?.replaceAll("\\u0000", ";") : `${quote(odd)} was read as a player's name.`,
  };
}
