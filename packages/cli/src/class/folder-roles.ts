import { type Exercise, groupBy } from "#check";
import { isLateFolder, isNamedAsGroup, isPersonal, personalWords } from "./clues.ts";
import { isCanvasClass } from "./layouts/canvas.ts";
import { isMetadata } from "./layouts/gradescope.ts";
import { MOODLE_NAME } from "./layouts/moodle.ts";
import { hasHandoutName, holdsSolution, withoutParts } from "./solutions.ts";
import { codeIn, type Entry, type Folder, isDocument, isFolder, stemOf } from "./tree.ts";

/** Whether a folder is one student's, holds students, or could be either. */
export type Role = "student" | "group" | "unclear";

/** A repository is seldom more than one student's. */
const isRepository = (entry: Entry): boolean => isFolder(entry) && entry.isRepository;

/** The entries that are or hold a solution of their own. */
function holdersIn(entries: readonly Entry[], exercise: Exercise): Entry[] {
  const holders = entries.filter((entry) => holdsSolution(entry, exercise));
  return withoutParts(holders, exercise);
}

/** The names inside an entry that could each be the owner of a solution. */
function ownersIn(entry: Entry, exercise: Exercise): string[] {
  if (!isFolder(entry)) return [];
  // A student's files often repeat the name of their folder.
  const known = personalWords(entry, exercise);
  const owners = holdersIn(entry.entries, exercise).flatMap((holder) => {
    const inner = isRepository(holder) ? [] : ownersIn(holder, exercise);
    const words = personalWords(holder, exercise).filter((word) => !known.includes(word));
    return inner.length < 2 && words.length > 0 ? words.join(" ") : inner;
  });
  return [...new Set(owners)];
}

/** Whether a platform's names, or a name such as `late`, show that there are students in it. */
function isEvidentGroup(entry: Entry, exercise: Exercise): boolean {
  if (!isFolder(entry)) return false;
  const { entries } = entry;
  return (
    entries.some((inner) => isMetadata(inner) || MOODLE_NAME.test(inner.name)) ||
    isCanvasClass(entries, exercise) ||
    (isNamedAsGroup(entry) && ownersIn(entry, exercise).length > 1) ||
    (!entry.isRepository && entries.some((inner) => isEvidentGroup(inner, exercise)))
  );
}

/** Whether the entries are like sections: more hold several owners than hold none, and at least a third do. */
function areSections(peers: readonly Entry[], exercise: Exercise): boolean {
  // A zip beside its own folder counts once.
  const lists = [...groupBy(peers, stemOf).values()].map(([peer]) =>
    isRepository(peer) ? [] : ownersIn(peer, exercise),
  );
  // Names that recur in each folder are the parts of the work, and no owners.
  const uses = groupBy(lists.flat(), (owner) => owner);
  const crowded = lists.filter((list) => list.length > 1 && list.some((owner) => uses.get(owner)?.length === 1));
  return crowded.length > lists.filter(({ length }) => length === 0).length && 3 * crowded.length >= lists.length;
}

/**
 * The role of each folder among a group's entries. By its shape alone, a section of two students is a student with two
 * versions. So what counts is whose names its solutions bear, and what the folders beside it are like.
 */
export function rolesOf(entries: readonly Entry[], exercise: Exercise): Map<Folder, Role> {
  const peers = holdersIn(entries, exercise).filter(
    (entry) => !isLateFolder(entry) && (isFolder(entry) || isPersonal(entry, exercise)),
  );
  const isAmongSections = areSections(peers, exercise);
  const lateOwners = entries.filter(isLateFolder).flatMap((late) => ownersIn(late, exercise));

  function roleOf(folder: Folder): Role {
    const names = ownersIn(folder, exercise);
    const owners = names.length;
    // One solution with nobody's name makes it the folder of a student who is called Late.
    const isNamed = isNamedAsGroup(folder) && (owners > 0 || holdersIn(folder.entries, exercise).length !== 1);
    if (isNamed || isEvidentGroup(folder, exercise)) return "group";
    const hasOwnWork = folder.entries.some(
      (entry) => hasHandoutName(entry.name, exercise) && codeIn(entry)?.isUntouched === false,
    );
    // A name that `late` has too is a student's, so the folder round it is a section, even of one.
    const isSection = isAmongSections || names.some((name) => lateOwners.includes(name));
    if (owners > 0 && isSection && !hasOwnWork && !folder.isRepository) return "group";
    return owners > 1 ? "unclear" : "student";
  }

  return new Map(entries.filter(isFolder).map((folder) => [folder, roleOf(folder)]));
}

/** The folder or zip that only wraps what else a download holds, if there is one. */
export function wrapperIn({ entries }: Folder, exercise: Exercise): Folder | undefined {
  const mayBeWork = (entry: Entry): boolean =>
    isPersonal(entry, exercise) ? !isDocument(entry) : isFolder(entry) && holdsSolution(entry, exercise);
  const [only, ...others] = entries.length === 1 ? entries : entries.filter(mayBeWork);
  if (!only || others.length > 0 || !isFolder(only) || only.isRepository) return undefined;
  const holders = holdersIn(only.entries, exercise);
  const isStudent = (entry: Entry): boolean => mayBeWork(entry) && isPersonal(entry, exercise);
  const hasFolder =
    holders.length > 0 ? holders.some(isFolder) && ownersIn(only, exercise).length > 0 : only.entries.some(isFolder);
  const hasFiles = holders.every(isStudent) && withoutParts(only.entries, exercise).filter(isStudent).length > 1;
  return hasFolder || hasFiles ? only : undefined;
}
