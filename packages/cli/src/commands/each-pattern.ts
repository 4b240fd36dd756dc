import { join, sep } from "node:path";
import { globSync } from "tinyglobby";
import { kindOf } from "../files/read-file.ts";

/** One way to read the pattern of `--each`. */
export interface Reading {
  /** The leading folders, which exist just as they are written. */
  readonly base: string;
  /** The glob for what lies in them. */
  readonly glob: string;
}

/** Parentheses that are not part of `@(a)` or `(a|b)`, nor escaped already. */
const PLAIN_PARENTHESES = /(?<![\\@!+*?])\(([^()|]*)\)/g;
const BRACKET = /(?<!\\)[()[\]]/g;

function readingsOf(pattern: string): Reading[] {
  const ends = [...pattern.replace(/[*?].*/s, "").matchAll(/\/+(?=.)|\/$/g)].map(
    ({ index, 0: slashes }) => index + slashes.length,
  );
  const base = ends.map((end) => pattern.slice(0, end)).findLast((path) => kindOf(path) === "folder") ?? "";
  const glob = pattern.slice(base.length);
  const globs = new Set([glob.replace(PLAIN_PARENTHESES, "\\($1\\)"), glob, glob.replace(BRACKET, "\\$&")]);
  return [...globs].map((each) => ({ base, glob: each }));
}

/** The paths that match, relative to the reading's base. */
export function matches({ base, glob }: Reading, kind: "files" | "folders"): string[] {
  // Students hand in quoridor.py for Quoridor.py, and one who is passed over in silence gets no grade.
  const options = { cwd: base || ".", expandDirectories: false, caseSensitiveMatch: false };
  return globSync(glob, { ...options, onlyDirectories: kind === "folders" }).map((path) => path.replace(/\/$/, ""));
}

/** A path that `matches` gave, as the user would write it. */
export function fullPath({ base }: Reading, path: string): string {
  return join(base, path).replaceAll(sep, "/");
}

/**
 * The first reading that matches a file. Brackets, parentheses and backslashes mean something in a glob, and are in
 * everyday paths too, so only the disk can tell which is meant.
 */
export function readPattern(pattern: string): Reading | undefined {
  const spellings = new Set([pattern, pattern.replaceAll("\\", "/")]);
  return [...spellings].flatMap(readingsOf).find((reading) => matches(reading, "files").length > 0);
}
