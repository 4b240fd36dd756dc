import { ensure, quote } from "../../../core/contract/checks.ts";
import {
  type Field,
  type Separator,
  SPACES,
  splitFields,
  unwrapped,
  withoutQuotedFields,
} from "../../../core/reading/fields.ts";
import { badFile } from "../../../core/reading/lines.ts";

const BAD = "bad-file";
const MARK_NAMES: Readonly<Record<Separator, string>> = { ",": "commas", ";": "semicolons", "\t": "tabs" };
/** The semicolon of an HTML entity belongs to its name. */
const ENTITY = /&#?\w{1,8};/;
const LAST_ENTITY = /&#?\w{1,8};$/;
/** Words that join, number or explain names far more often than they are one. */
const HARDLY_A_NAME = /^(?:and|und|et|vs\.?|\d+[.)]|[-–—&+=%*|<>←→]+|[([{/].*|.*:)$|\s\/[/*]/i;

const isQuoted = ({ text, written }: Field): boolean => text !== written;
const needsQuotes = ({ text }: Field): boolean => /[\s,;]/.test(text) || HARDLY_A_NAME.test(text);

function listed(fields: readonly Field[]): string {
  const first = fields.slice(0, 5).map(({ text }) => quote(text));
  return `${fields.length} names (${first.join(", ")}${fields.length > 5 ? ", …" : ""})`;
}

function separatorOf(text: string, fileSeparator: Separator): Separator {
  const unquoted = withoutQuotedFields(text);
  const marks = [fileSeparator, ...(ENTITY.test(text) ? [] : [";"]), ",", "\t"];
  return marks.find((mark) => mark in MARK_NAMES && unquoted.includes(mark)) ?? SPACES;
}

function ensureName(field: Field, isCell: boolean): void {
  ensure(!field.text.includes("--"), BAD, `Expected the players' names, but ${quote(field.text)} is none.`);
  if (isQuoted(field)) return;
  const odd = (isCell ? [field.text] : field.text.split(/\s+/)).find((word) => HARDLY_A_NAME.test(word));
  ensure(odd === undefined, BAD, `${quote(odd)} may not be a name. Start a remark with #, or put the name in quotes.`);
}

/** Reads the line of names, up to `most` of them. `fileSeparator` is the one between the size's numbers. */
export function splitNames(line: string, fileSeparator: Separator, most: number): string[] {
  const text = fileSeparator !== ";" && LAST_ENTITY.test(line) ? line : unwrapped(line);
  const separator = separatorOf(text, fileSeparator);
  const fields = splitFields(text, separator, most);
  const areCells = separator === fileSeparator && separator !== SPACES;
  for (const field of fields) ensureName(field, areCells);
  if (separator === SPACES) {
    // As in the handout, a lone `"Red"` among plain names keeps its quotes.
    const areQuotesMeant = fields.every(isQuoted) || fields.some((field) => isQuoted(field) && needsQuotes(field));
    return fields.map((field) => (areQuotesMeant ? field.text : field.written));
  }
  // A space inside a name is certain in a spreadsheet's cell, or in a list with two commas or semicolons.
  const isCertain = areCells || (separator !== "\t" && fields.length > 2);
  if (!isCertain && fields.some((field) => !isQuoted(field) && /\s/.test(field.text))) {
    const both = `${listed(splitFields(text, SPACES, most))} by the spaces, or ${listed(fields)} by the ${MARK_NAMES[separator]}`;
    throw badFile(`The names are unclear: ${both}. Put quotes around a name that holds a space.`);
  }
  return fields.map((field) => field.text);
}
