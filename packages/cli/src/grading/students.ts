import { posix, resolve } from "node:path";
import type { Exercise } from "#check";
import { counted } from "#engines";
import { type HandIn, handInOf } from "../class/hand-in.ts";
import { readMatches, readStudent } from "../class/named-files.ts";
import { readClass } from "../class/read-class.ts";
import { holdsSolution } from "../class/solutions.ts";
import type { Sorted } from "../class/student.ts";
import { Survey } from "../class/survey.ts";
import { leavesOf, placesOf } from "../class/tree.ts";
import { usageError } from "../commands/arguments.ts";
import { readPattern } from "../commands/each-pattern.ts";
import { findSubmissions, soleSubmission, unmatchedFolders } from "../commands/submissions.ts";

/** Where the students' work is. Exactly one of `files`, `class` and `each` must be given. */
export interface Sources {
  readonly files: readonly string[];
  readonly class?: string;
  readonly each?: string;
  /** The files to grade, where a student has several. */
  readonly choose?: readonly string[];
}

type Note = (text: string) => void;

async function sortedFrom({ files, class: download, each }: Sources, survey: Survey, note: Note): Promise<Sorted> {
  if ([...files, each, download].filter((source) => source !== undefined).length !== 1) {
    throw usageError(
      "Give one file, a download with --class, or a pattern in quotes, as in: --each 'subs/*/Quoridor.py'",
    );
  }
  if (download !== undefined) return readClass(download, survey);
  if (each === undefined)
    return { students: [await readStudent(soleSubmission(files[0] as string), survey)], rest: [] };
  const matches = findSubmissions(each);
  for (const { file } of unmatchedFolders(each, matches)) {
    note(`Not checked: nothing in ${file} matches the pattern. --class finds files of other names too.`);
  }
  return readMatches(matches, posix.dirname(posix.join(readPattern(each)?.base ?? "", "file")), survey);
}

/** Whether a path names the file at a place. It may have the download's own path before it. */
function names(path: string, place: string, download = "."): boolean {
  const full = (...parts: string[]): string => resolve(...parts.map((part) => part.replaceAll("\\", "/"))).normalize();
  return [full(download, path), full(path)].includes(full(download, place));
}

/** What each student handed in. For a class, `note` is told what was found, so that a teacher can stop a wrong reading. */
export async function findHandIns(
  sources: Sources,
  exercise: Exercise,
  isOutput: (path: string) => boolean,
  note: Note,
): Promise<HandIn[]> {
  const { students, rest } = await sortedFrom(sources, new Survey(exercise, isOutput), note);
  const { choose = [] } = sources;
  const handIns = students.map((student) =>
    handInOf(student, exercise, (place) => choose.some((path) => names(path, place, sources.class))),
  );
  const chosen = handIns.flatMap(({ isChosen, files, versions }) => (isChosen && files.get(versions[0] ?? "")) || []);
  const unused = choose.find((path) => !chosen.some(({ place }) => names(path, place, sources.class)));
  if (unused !== undefined) {
    throw usageError(`--choose takes one file of each student, by the path that their row gives, and not ${unused}.`);
  }
  for (const [index, student] of students.entries()) {
    const { isChosen, versions, files } = handIns[index] as HandIn;
    if (!isChosen || student.main) continue;
    const unasked = handInOf(student, exercise, () => false);
    if (unasked.doubt === undefined && `${unasked.versions}` === `${versions}`)
      note(`--choose changes nothing for ${files.get(`${versions}`)?.place}, which is its student's only solution.`);
  }
  if (sources.files.length > 0) return handIns;

  const files = new Map(students.flatMap(({ entries }) => entries.flatMap(leavesOf)).map((file) => [file.place, file]));
  const solutions = [...files.values()].filter((file) => holdsSolution(file, exercise));
  const found = `${counted(students.length, "student")} and ${counted(files.size, "file")}`;
  note(`Found ${found}, of which ${solutions.length} could be a solution.`);
  if (rest.length > 0) note(`Taken for no student's work: ${placesOf(rest)}.`);
  for (const { label, name, notes } of handIns) if (notes.length > 0) note(`${label ?? name}: ${notes.join(" ")}`);
  return handIns;
}
