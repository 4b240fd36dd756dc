import { type Exercise, groupBy } from "#check";
import { isNamedAsGroup } from "./clues.ts";
import { rolesOf, wrapperIn } from "./folder-roles.ts";
import { isCanvasClass, sortCanvas } from "./layouts/canvas.ts";
import { sortGradescope } from "./layouts/gradescope.ts";
import { sortMoodle } from "./layouts/moodle.ts";
import { sortPlain } from "./layouts/plain.ts";
import { type Listed, type Whereabouts, whereIn, withKeys } from "./sections.ts";
import type { Sorted, Student } from "./student.ts";
import { type Entry, type Folder, folderOf, isDocument, isFolder } from "./tree.ts";

/** `gh classroom clone` names the folder `<assignment>-submissions`, and each repository `<assignment>-<user>`. */
const CLASSROOM_FOLDER = /^(.+-)submissions(?: ?\(\d+\))?$/;
const UNCLEAR =
  "It cannot be told whether this folder is one student's or holds several. " +
  'If it holds several, start its name with "section".';

const everythingIn = (entry: Entry): Entry[] => [
  entry,
  ...(isFolder(entry) ? entry.entries.flatMap(everythingIn) : []),
];

/** Someone who turns up twice, as in a download and its `late` folder, is one student with both hand-ins. */
function merged(same: readonly [Student, ...Student[]]): Student {
  if (same.length === 1) return same[0];
  return {
    ...same[0],
    place: same.map(({ place }) => place).join(", "),
    entries: same.map((each) => folderOf(each, each.entries)),
    notes: [...new Set(same.flatMap(({ notes }) => notes))],
    doubt: same.find(({ doubt }) => doubt)?.doubt,
  };
}

/** Who is in a download, and what in it is nobody's. Throws a `GridplayError` if the whole has two readings. */
export async function findStudents(download: Folder, exercise: Exercise): Promise<Sorted> {
  const isCanvasNearby = isCanvasClass(everythingIn(download), exercise);
  const students: Student[] = [];
  const listed: Listed[] = [];
  const rest: Entry[] = [];

  async function visit(group: Folder, where: Whereabouts, isOutermost: boolean): Promise<void> {
    const gradescope = await sortGradescope(group.entries);
    // Moodle's names are the more telling, and the file's name at their end may look like one of Canvas's.
    const moodle = sortMoodle(gradescope.rest);
    const canvas = sortCanvas(moodle.rest, exercise, isCanvasNearby);
    students.push(...gradescope.students, ...moodle.students, ...canvas.students);

    const prefix = CLASSROOM_FOLDER.exec(group.name)?.[1];
    const isClone = ({ name }: Entry): boolean =>
      prefix !== undefined && name.startsWith(prefix) && name !== group.name;
    const others = canvas.rest.filter((entry) => !isClone(entry));
    const roles = rolesOf(others, exercise);
    const wrapper = isOutermost && !isNamedAsGroup(group) ? wrapperIn(group, exercise) : undefined;
    if (wrapper && roles.has(wrapper)) roles.set(wrapper, "group");
    const roleOf = (entry: Entry): string | undefined => (isFolder(entry) ? roles.get(entry) : undefined);
    const own = canvas.rest.filter((entry) => roleOf(entry) !== "group");
    // Beside nothing but whole downloads and sections, a document is the handout, whatever it is called.
    const isOverview = own.length < group.entries.length && own.every(isDocument);
    const plain = isOverview ? { students: [], rest: own } : sortPlain(own, exercise, [...where.sections, group.name]);
    rest.push(...plain.rest);
    for (const student of plain.students) {
      const name = (student.entries.some(isClone) && student.name.slice(prefix?.length)) || student.name;
      const doubt = student.entries.some((entry) => roleOf(entry) === "unclear") ? UNCLEAR : student.doubt;
      listed.push({ ...where, student: { ...student, name, doubt } });
    }
    for (const [folder, role] of roles) {
      if (role === "group") await visit(folder, whereIn(folder, where), folder === wrapper);
    }
  }

  await visit(download, { sections: [], isLate: false }, true);
  students.push(...withKeys(listed));
  return { students: [...groupBy(students, ({ platform, key }) => `${platform} ${key}`).values()].map(merged), rest };
}
