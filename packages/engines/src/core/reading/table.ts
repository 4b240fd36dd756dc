import { type Row, type Separator, SPACES, separatorIn, splitTexts, withoutPadding } from "./fields.ts";
import { badFile, type Content, type Line } from "./lines.ts";
import { hasBrackets, listRows } from "./lists.ts";

/** A file of numbers whose layout is settled. */
export interface Table {
  readonly separator: Separator;
  /** Whether it is a program's nested lists, which hold nothing but cells. */
  readonly isList?: boolean;
  /** From the top at each call. A row that is too long is cut one field past the limit. */
  rows(): Generator<Row, undefined>;
}

/** How many lines show the layout. A later one that departs from it is a fault. */
const SAMPLED_LINES = 20;
const SAMPLED_LETTERS = 2000;
const ELISION = /(?:^|\s)\.{2,3}(?:[\s,]|$)/;
const DECIMAL_COMMA = /^\d+(?:,\d+(?:e[+-]?\d+)?)?$/i;

function sampleOf(content: Content): Line[] {
  const sample: Line[] = [];
  for (const line of content.lines()) if (sample.push(line) === SAMPLED_LINES) break;
  return sample;
}

function headOf({ text }: Line): string {
  return withoutPadding(text.slice(0, SAMPLED_LETTERS));
}

/** Whether every comma of the sample stands within a number, with `separator` between the numbers. */
function hasDecimalCommas(heads: readonly string[], separator: Separator): boolean {
  const rows = heads.map((head) => splitTexts(head, separator, SAMPLED_LETTERS).filter(Boolean));
  return (
    rows.some((fields) => fields.length > 1) &&
    rows.some((fields) => fields.some((field) => field.includes(","))) &&
    // The last field of a long line may be cut short.
    rows.every((fields) => fields.slice(0, 50).every((field) => DECIMAL_COMMA.test(field)))
  );
}

interface Layout {
  readonly separator: Separator;
  /** As in MATLAB. */
  readonly endsRowsWithSemicolon?: boolean;
}

function settleLayout(sample: readonly Line[]): Layout {
  const [first] = sample;
  const heads = sample.map(headOf);
  const all = heads.join("\n");
  if (!first) return { separator: SPACES };
  // A tab at a line's end is all that shows of an empty cell there.
  const separator = separatorIn(all + (sample.some(({ untrimmed }) => untrimmed.includes("\t")) ? "\t" : ""));
  const between = separator === ";" ? ";" : SPACES;

  if (hasDecimalCommas(heads, between)) {
    if (between !== ";" || sample.length > 1) return { separator: separatorIn(all.replaceAll(",", "")) };
    if (!/,0*[1-9]/.test(all)) {
      const both = "one row with decimal commas, or several rows with semicolons between them";
      throw badFile(`This may be ${both}. Give each row a line of its own.`, first.number);
    }
  }
  const withoutSemicolons = all.replace(/ ?;\s*/g, "\n");
  const hasSemicolons = separator === ";" || (separator === SPACES && sample.some(({ text }) => text.endsWith(";")));
  if ((hasSemicolons || first.text.endsWith(";")) && /\d[,\t ]+\d/.test(withoutSemicolons)) {
    return { separator: separatorIn(withoutSemicolons), endsRowsWithSemicolon: true };
  }
  return { separator };
}

function fieldsOf(text: string, separator: Separator, most: number): string[] {
  const fields = splitTexts(separator === "|" ? text.trim().replace(/^\||\|$/g, "") : text, separator, most);
  const filled = fields.filter(Boolean);
  // A spreadsheet may hold a whole row in one cell, and a typist may mix tabs and spaces.
  if (filled.length === 1 && /[\s,;]/.test(filled[0] as string) && !/^\d+,0+$/.test(filled[0] as string)) {
    return splitTexts(filled[0] as string, separatorIn(filled[0] as string), most);
  }
  if (separator !== "\t" || !fields.some((field) => field.includes(" "))) return fields;
  return fields.flatMap((field) => field.split(/ +/, most)).slice(0, most);
}

/**
 * Settles how a file of numbers is laid out, from its first lines: as a program's nested lists, or as rows with one
 * separator. Throws a `GridplayError` that names both readings where two fit equally.
 */
export function readTable(content: Content, mostFields: number): Table {
  const most = mostFields + 1;
  const sample = sampleOf(content);
  const elided = sample.find(({ text }) => ELISION.test(text));
  if (elided) {
    const message = 'The program left cells out as it printed ("..."). Save them with numpy.savetxt or to_csv.';
    throw badFile(message, elided.number);
  }
  if (sample[0] && hasBrackets(sample[0].text))
    return { separator: ",", isList: true, rows: () => listRows(content.lines(), most) };
  const layout: Layout = content.separator ? { separator: content.separator } : settleLayout(sample);
  const { separator, endsRowsWithSemicolon } = layout;
  return {
    separator,
    *rows(): Generator<Row, undefined> {
      for (const { number, text, untrimmed } of content.lines()) {
        if (!endsRowsWithSemicolon) yield { number, fields: fieldsOf(untrimmed, separator, most) };
        else
          for (const [row] of text.matchAll(/[^;\s][^;]*/g)) yield { number, fields: fieldsOf(row, separator, most) };
      }
    },
  };
}
