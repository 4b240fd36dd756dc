// The students of files that the user has named, by a path or by a pattern.
import { basename, dirname } from "node:path";
import { GridplayError } from "gridplay/engines";
import { codeOf, groupBy } from "#check";
import type { Submission } from "../commands/submissions.ts";
import { isPersonal } from "./clues.ts";
import { withoutClutter } from "./clutter.ts";
import { openPath } from "./disk.ts";
import { causeOf, type FileItem, type Item, placeIn } from "./items.ts";
import { sortPlain } from "./layouts/plain.ts";
import { inMebibytes, MAX_NOTEBOOK_BYTES, overLimit } from "./limits.ts";
import { containedPath, foldersAbove, isCodeName, withoutEnding } from "./names.ts";
import { imports } from "./solutions.ts";
import type { Sorted, Student } from "./student.ts";
import type { Survey } from "./survey.ts";
import { type Entry, folderOf, isFolder, leavesOf } from "./tree.ts";

function itemsIn(folder: string): Item[] {
  const item = openPath(folder, folder === "." ? "" : folder);
  return item.kind === "folder" ? withoutClutter(item.name, item.list()) : [];
}

function quotedWords(code: string): Set<string> {
  const texts = code.match(/"[^"\n]*"|'[^'\n]*'/g) ?? [];
  return new Set(texts.join(" ").match(/\p{L}+/gu));
}

/** Word by word, so that `f"board{n}.txt"` names `board1.txt`. */
const isNamed = ({ name }: Item, quoted: ReadonlySet<string>): boolean =>
  name.match(/\p{L}+/gu)?.every((word) => quoted.has(word)) === true;

/** A word such as "play" may name a folder by chance, so only what is named in the folder counts. */
function namedPartOf(item: Item, quoted: ReadonlySet<string>): Item {
  if (item.kind !== "folder") return item;
  return {
    ...item,
    list: () => item.list().flatMap((inner) => (isNamed(inner, quoted) ? namedPartOf(inner, quoted) : [])),
  };
}

/** A file may lie among a user's other things. Only the modules that it imports and the data that it names go with it. */
async function withNeighbours(main: FileItem, survey: Survey): Promise<Entry[]> {
  const own = [await survey.of(main)];
  const others = new Set(itemsIn(dirname(main.place)).filter(({ name }) => name !== main.name));
  for (const entry of own) {
    for (const file of leavesOf(entry)) {
      if (file.kind !== "file" || !(file.code || file === main)) continue;
      const quoted = quotedWords(codeOf(file.name, await file.read()));
      for (const item of others) {
        const isImported = file.code?.imports.has(item.name.replace(/\.py$/, "")) === true;
        const isStartersData = !isCodeName(item.name) && Object.hasOwn(survey.exercise.starter, item.name);
        if (!isNamed(item, quoted) && !isImported && !isStartersData) continue;
        others.delete(item);
        own.push(await survey.of(isImported ? item : namedPartOf(item, quoted)));
      }
    }
  }
  return own;
}

/** One student's file, folder or zip. Rejects with a `GridplayError` if there is none at `path`, or the file cannot be read. */
export async function readStudent({ name, file: path }: Submission, survey: Survey): Promise<Student> {
  const student = { name, key: name, place: path, notes: [] };
  const item = openPath(path, path);
  if (item.kind === "folder" || /\.zip$/i.test(path)) return { ...student, entries: [await survey.of(item)] };
  try {
    if (item.size > MAX_NOTEBOOK_BYTES) throw overLimit("is larger", inMebibytes(MAX_NOTEBOOK_BYTES));
    return { ...student, entries: [folderOf(item, await withNeighbours(item, survey))], main: item };
  } catch (thrown) {
    throw new GridplayError("cannot-read", `Cannot read ${path}: ${causeOf(thrown)}.`);
  }
}

/** What lies beside some matches. A match that the listing lacks, as when its name is not UTF-8, must still get its row. */
async function entriesBeside(
  path: string,
  names: ReadonlySet<string>,
  withFolders: boolean,
  survey: Survey,
): Promise<readonly Entry[]> {
  const listed = itemsIn(path).filter(({ kind, name }) => withFolders || kind === "file" || names.has(name));
  const missing = [...names]
    .filter((name) => !listed.some((item) => item.name === name))
    .map((name): Item => ({ kind: "unopened", name, place: placeIn(path, name), cause: "its name cannot be opened" }));
  const folder = await survey.of({ kind: "folder", name: "", place: path, list: () => [...listed, ...missing] });
  return isFolder(folder) ? folder.entries : [];
}

/** The matches in one folder. If it is one student's, all in it is theirs. Otherwise it is read as `--class` reads it. */
async function readFolder(
  path: string,
  matches: readonly Submission[],
  mayBeOwn: boolean,
  survey: Survey,
): Promise<Sorted> {
  const byName = new Map(matches.map((match) => [containedPath(basename(match.file).normalize()), match]));
  const matchOf = ({ place }: Entry): Submission | undefined => byName.get(basename(place));
  const entries = await entriesBeside(path, new Set(byName.keys()), mayBeOwn, survey);
  const { students, rest } = sortPlain(entries, survey.exercise);
  const found = students.flatMap((student) =>
    student.entries
      .filter((entry) => matchOf(entry) && !student.entries.some((other) => imports(other, entry)))
      .map((main) => ({ ...student, main })),
  );
  const isOwn = mayBeOwn && found.filter(({ main }) => isPersonal(main, survey.exercise)).length < 2;
  const mains = found.length > 0 ? found.map(({ main }) => main) : entries.filter(matchOf);
  const whole = [folderOf({ name: "", place: path }, entries)];
  const shares = isOwn ? mains.map((main) => ({ main, entries: isFolder(main) ? [main] : whole })) : found;
  return {
    students: shares.map((share): Student => {
      const { name: part, file } = matchOf(share.main) as Submission;
      const name = basename(part) === basename(file) ? withoutEnding(part) : part;
      return { ...share, name, key: name, place: file, notes: [] };
    }),
    rest: isOwn ? [] : rest.filter(matchOf),
  };
}

/** The students of the files that a pattern has matched in the folder `base`, and the matches that are nobody's. */
export async function readMatches(matches: readonly Submission[], base: string, survey: Survey): Promise<Sorted> {
  const byFolder = groupBy(matches, ({ file }) => dirname(file));
  const shared = new Set([base, ...[...byFolder.keys()].flatMap(foldersAbove)]);
  const sorted: Sorted[] = [];
  for (const [folder, inside] of byFolder) sorted.push(await readFolder(folder, inside, !shared.has(folder), survey));
  return { students: sorted.flatMap(({ students }) => students), rest: sorted.flatMap(({ rest }) => rest) };
}
