import { appendFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { inert } from "../words.ts";
import { fileError } from "./file-error.ts";
import { writeAtomically } from "./write-file.ts";

/** One line of a table. */
export type Row = readonly (string | number | null)[];

// A spreadsheet turns these into numbers, dates or truth values, quoted or not: 007, 1e5, 3-4, mar-1, true.
const NOT_TEXT = /^\s*([\d.,($€£#]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d+$)/i;

function line(row: Row): string {
  return stringify([[...row]], {
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text) => inert(NOT_TEXT.test(text) ? `'${text}` : text) },
  });
}

/** Starts a CSV file. Returns the function that adds a row, in one write, so that an interrupted run leaves whole rows. */
export function startCsv(path: string, columns: readonly string[], overwrite: boolean): (row: Row) => void {
  // Excel reads UTF-8 only after a byte order mark.
  writeAtomically(path, `\ufeff${line(columns)}`, overwrite);
  return (row) => {
    try {
      appendFileSync(path, line(row));
    } catch (thrown) {
      throw fileError("write", path, thrown);
    }
  };
}
