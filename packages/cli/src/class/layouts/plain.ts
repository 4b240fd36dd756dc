import { type Exercise, groupBy } from "#check";
import { isClassPaper, isPersonal } from "../clues.ts";
import { holdsSolution, imports, isSupplied } from "../solutions.ts";
import type { Sorted, Student } from "../student.ts";
import { codeIn, type Entry, folderOf, isDocument, isFolder, leavesOf, placesOf, stemOf } from "../tree.ts";

const TABLE = /\.(csv|tsv|xlsx?|ods|json|ya?ml)$/i;

/** Whether it is what a teacher keeps beside the students. Anything else may be someone's work. */
function isTeachers(entry: Entry, groupNames: readonly string[], exercise: Exercise): boolean {
  if (isClassPaper(entry, groupNames, exercise)) return true;
  const leaves = leavesOf(entry);
  if (leaves.length > 0 && leaves.every(({ name }) => TABLE.test(name))) return true;
  const isWork = leaves.some((leaf) => holdsSolution(leaf, exercise) && !codeIn(leaf)?.isUntouched);
  const isUnopened = leaves.some(({ kind }) => kind === "unopened");
  return !isWork && !isUnopened && (isSupplied(entry, exercise) || !isPersonal(entry, exercise));
}

/** A folder or a file for each student, which bears their name. `ann.py` and `ann.pdf` are one student's. */
export function sortPlain(entries: readonly Entry[], exercise: Exercise, groupNames: readonly string[] = []): Sorted {
  const solutions = entries.filter((entry) => !isFolder(entry) && holdsSolution(entry, exercise));
  // A module with no solution in it goes with whoever imports it.
  const modules = entries.filter(
    (entry) =>
      !holdsSolution(entry, exercise) && !isSupplied(entry, exercise) && solutions.some((file) => imports(file, entry)),
  );
  const others = entries.filter((entry) => !modules.includes(entry));
  const stems = new Set(others.map(stemOf));
  // A browser saves a student's second `ann.py` as `ann (1).py`.
  const ownerOf = (entry: Entry): string => {
    const original = stemOf(entry).replace(/ ?\(\d\)$/, "");
    return stems.has(original) && isPersonal({ ...entry, name: original }, exercise) ? original : stemOf(entry);
  };
  const claims = [...groupBy(others, ownerOf)].filter(
    ([, own]) => !own.every((entry) => isTeachers(entry, groupNames, exercise)),
  );
  // Where each student has a folder or a zip, a loose document is no hand-in. Among loose files it may be all of one.
  const works = claims.filter(([, own]) => !own.every(isDocument));
  const shares = works.length > 1 && works.every(([, own]) => own.some(isFolder)) ? works : claims;
  const students = shares.map(([name, own]): Student => {
    const used = modules.filter((module) => own.some((entry) => imports(entry, module)));
    const shared = used.filter((module) => solutions.some((file) => !own.includes(file) && imports(file, module)));
    const doubt = `It imports ${placesOf(shared)}, as other students do, so it cannot be told whose that is.`;
    // A package keeps its folder, where a student's own folder is opened up.
    const kept = used.map((module) => (isFolder(module) ? folderOf(module, [module]) : module));
    const student = { name, key: name, place: placesOf([...own, ...used]), entries: [...own, ...kept], notes: [] };
    return shared.length > 0 ? { ...student, doubt } : student;
  });
  const taken = new Set(shares.flatMap(([, own]) => own));
  return { students, rest: others.filter((entry) => !taken.has(entry)) };
}
