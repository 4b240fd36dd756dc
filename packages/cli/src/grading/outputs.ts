import { resolve } from "node:path";
import type { Rule } from "gridplay/check";
import { reportPage } from "#pages";
import { usageError } from "../commands/arguments.ts";
import { ensureOutputs } from "../commands/save.ts";
import { startCsv } from "../files/csv.ts";
import { ensureWritable, writeAtomically } from "../files/write-file.ts";
import { copyPathOf } from "../gradebook/fill.ts";
import { REPORT_SCRIPT, scriptText } from "../package-files.ts";
import { checkColumns, checkRow } from "./csv-row.ts";
import type { CheckEntry } from "./entry.ts";
import { gradescopeResults } from "./gradescope.ts";
import type { Progress } from "./progress.ts";

/** The files that a check writes. */
export interface OutputFlags {
  readonly csv?: string;
  readonly html?: readonly string[];
  readonly gradescope?: string;
  readonly gradebook?: string;
  readonly force?: boolean;
}

/** Where the reports go. */
export interface Outputs {
  /** Writes what is one student's, so that an interrupted run keeps it. */
  add(entry: CheckEntry, index: number): void;
  /** Writes what is the class's. */
  finish(entries: readonly CheckEntry[], gradebookText?: string): void;
}

/** Whether the flags name the file at a path, for whichever student. */
export function isOutputOf({ csv, html = [], gradescope, gradebook }: OutputFlags): (path: string) => boolean {
  const patterns = [csv, ...html, gradescope, gradebook, gradebook && copyPathOf(gradebook)].flatMap((path) => {
    const parts = path ? resolve(path).split("{name}") : [];
    return path ? new RegExp(`^${parts.map((part) => part.replace(/[^\w\s]/g, "\\$&")).join("[^/\\\\]+")}$`) : [];
  });
  return (path) => patterns.some((pattern) => pattern.test(resolve(path)));
}

/** A name comes from a student's files. It must not choose the folder, be too long for a disk, or be another's. */
function asFileNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const wanted = name.replace(/[\p{Cc}/\\:*?"<>|]|^\./gu, "-").slice(0, 70);
    let free = wanted;
    for (let count = 2; taken.has(free.toLowerCase()); count++) free = `${wanted} (${count})`;
    taken.add(free.toLowerCase());
    return free;
  });
}

/** Throws now if a file could not be written later. A path with `{name}` in it is each student's own. */
export function openOutputs(
  flags: OutputFlags,
  names: readonly string[],
  rules: readonly Rule[],
  isClass: boolean,
  progress: Progress,
): Outputs {
  const { csv, html = [], gradescope, gradebook, force = false } = flags;
  const isOwn = (path: string): boolean => !isClass || path.includes("{name}");
  const own = (path: string | undefined): string[] =>
    path !== undefined && isOwn(path) ? asFileNames(names).map((name) => path.replaceAll("{name}", () => name)) : [];
  if (gradescope !== undefined && !isOwn(gradescope)) {
    throw usageError("Gradescope takes one student's results. For a class, put {name} in the file's name.");
  }
  const [pages, results] = [html.map(own), own(gradescope)];
  const classPages = html.filter((path) => !isOwn(path));
  const copy = gradebook && copyPathOf(gradebook);
  const paths = [csv, ...classPages, copy, ...pages.flat(), ...results].filter((path) => path !== undefined);
  const mayReplace = (path: string): boolean => force || progress.hasWritten(path);
  if (gradebook !== undefined && paths.some((path) => resolve(path) === resolve(gradebook))) {
    throw usageError(`${gradebook} is the gradebook, which is only read. Give each output its own name.`);
  }
  ensureOutputs(paths, true);
  for (const path of paths) ensureWritable(path, mayReplace(path));

  function write(path: string | undefined, content: () => string): void {
    if (path === undefined) return;
    writeAtomically(path, content(), mayReplace(path));
    progress.markWritten(path);
  }

  const addRow = csv === undefined ? undefined : startCsv(csv, checkColumns(rules), mayReplace(csv));
  if (csv !== undefined) progress.markWritten(csv);
  return {
    add(entry, index) {
      addRow?.(checkRow(entry));
      if (csv !== undefined) progress.markWritten(csv);
      for (const each of pages) write(each[index], () => reportPage(entry, scriptText(REPORT_SCRIPT)));
      write(results[index], () => `${JSON.stringify(gradescopeResults(entry), null, 2)}\n`);
    },
    finish(entries, gradebookText = "") {
      write(copy, () => gradebookText);
      for (const path of classPages) write(path, () => reportPage(entries, scriptText(REPORT_SCRIPT)));
      progress.finish();
    },
  };
}
