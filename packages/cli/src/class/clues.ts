// What the names that people give their files and folders say about whose they are.
import type { Exercise } from "#check";
import { withoutEnding } from "./names.ts";
import { type Entry, isDocument, stemOf } from "./tree.ts";

/** Words for a piece of work, a version of it, or what a teacher keeps beside it. None is a person. */
const THING = new RegExp(
  `^(${[
    "v|hw|homework|assignment|project|portfolio|part|task|mission|lab|exercise|python|py|my|of|the",
    "src|source|code|main|master|game|bot|sol|solution|answer|work|file|lib|util|helper|test|setup|venv|untitled",
    "old|new|final|draft|fixed|copy|backup|version|attempt|try|starter|template|skeleton|reference",
    "handout|instruction|readme|index|syllabus|rubric|roster|doc|note|report|result|grade|feedback|out|output|data",
    "misc|miscellaneous|other|info|brief|spec|specification|slide|lecture|example|sample|temp|tmp|scan|screenshot",
  ].join("|")})s?\\d{0,3}$`,
);
/** What only a teacher keeps, whatever else its name says. */
const REGISTER = /roster|attendance|gradebook|syllabus|seating|timetable|schedule|(class|student)[\W_]?list/i;
const LATE = /^(late|extensions?|resubmissions?)(work)?($|[^a-z])/i;
const GROUP = /(submissions|^subs|^students)( ?\(\d+\))?$|^(section|sec(?=[\d _-])|period\W?\d)/i;
/** `secA`, but not Seck. */
const LETTERED_SECTION = /^[sS]ec[A-Z]\d*$/;

const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}+\d*|\d+/gu) ?? [];

/** The words of its name that could be a person's or an id: `ann` of `A2_sol_ann_v2.py`, and none of `A2_sol (1).py`. */
export function personalWords(entry: Entry, { fileName, game }: Exercise): string[] {
  const ours = wordsOf(`${withoutEnding(fileName)} ${game}`);
  const all = wordsOf(stemOf(entry));
  const isThing = (word: string): boolean =>
    THING.test(word) || [word, word.replace(/\d$/, "")].some((each) => ours.includes(each));
  // A small number counts the thing before it, as in `part 2`. By itself it may number a student.
  return all.filter((word, index) => !isThing(word) && !(/^\d{1,3}$/.test(word) && isThing(all[index - 1] ?? "")));
}

/** Whether its name could be a person's. One with no letter or digit tells nothing, so it could. */
export function isPersonal(entry: Entry, exercise: Exercise): boolean {
  return personalWords(entry, exercise).length > 0 || wordsOf(stemOf(entry)).length === 0;
}

/** Whether it is named as a paper about a class, such as `attendance.txt`, or `Section A notes.pdf` in `Section A`. */
export function isClassPaper(entry: Entry, groupNames: readonly string[], exercise: Exercise): boolean {
  if (!isDocument(entry)) return false;
  const known = groupNames.flatMap(wordsOf);
  const words = personalWords(entry, exercise);
  return REGISTER.test(entry.name) || (words.length > 0 && words.every((word) => known.includes(word)));
}

/** Whether it is named as the folder for those who were late, some of whom may have handed in before. */
export const isLateFolder = ({ name }: Entry): boolean => LATE.test(name);

/** Whether it is named as a folder of students. */
export const isNamedAsGroup = ({ name }: Entry): boolean =>
  [LATE, GROUP, LETTERED_SECTION].some((pattern) => pattern.test(name));
