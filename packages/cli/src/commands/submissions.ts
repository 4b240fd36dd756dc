import { isAbsolute, parse } from "node:path";
import { GridplayError } from "gridplay/engines";
import { globSync } from "tinyglobby";

/** One student's file. */
export interface Submission {
  /** The part of its path that tells it from the others: `ada` for `subs/ada/bot.py`. */
  readonly name: string;
  readonly file: string;
}

/** A submission that was named by itself. */
export function soleSubmission(file: string): Submission {
  return { name: parse(file).name, file };
}

/** The path without the folders and the file name that the pattern spells out. */
function nameOf(file: string, pattern: string): string {
  const fixed = pattern
    .toLowerCase()
    .split("/")
    .filter((part) => part && part !== ".");
  const parts = file.split("/").filter(Boolean);
  while (parts.length > 1 && parts[0]?.toLowerCase() === fixed[0]) {
    parts.shift();
    fixed.shift();
  }
  while (parts.length > 1 && parts.at(-1)?.toLowerCase() === fixed.at(-1)) {
    parts.pop();
    fixed.pop();
  }
  return parts.join("/");
}

/** The files that match, in the order of their names. Throws a `GridplayError` if there are none. */
export function findSubmissions(pattern: string): Submission[] {
  // Students hand in quoridor.py for Quoridor.py, and one who is passed over in silence gets no grade.
  const options = { absolute: isAbsolute(pattern), expandDirectories: false, caseSensitiveMatch: false };
  const files = globSync(pattern, options).sort(new Intl.Collator("en", { numeric: true }).compare);
  if (files.length === 0) throw new GridplayError("no-files", `No file matches ${pattern}.`);
  return files.map((file) => ({ name: nameOf(file, pattern), file }));
}
