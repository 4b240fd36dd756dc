// What the other packages share with this one. It is `#check`, which users cannot import.
export { checkRules, DEFAULT_TIMEOUT_MS, ensureLimits, markingOf, reportOfProblem } from "./check.ts";
export {
  costOf,
  type Finding,
  faultOf,
  fileFaults,
  findingsAmong,
  findingsOf,
  followersHeading,
  headlineOf,
  type Marked,
} from "./faults.ts";
export { printsInOrder } from "./games/battle/kinds.ts";
export { causeOfBadMove } from "./games/botclean/causes.ts";
export { ANY_MOVE, causeOfNoMove, moveIn } from "./games/botclean/moves.ts";
export { bestOnSeed } from "./games/botclean/score.ts";
export { EXERCISES, findExercise } from "./games/index.ts";
export { callOf, NEW_GAME, toPython } from "./games/quoridor/calls.ts";
export { pointOut } from "./games/quoridor/picture.ts";
export { type Ruling, ruleOn } from "./games/quoridor/rulings.ts";
export { comparableValue } from "./games/santa/examples.ts";
export { pictureOf as santaPicture } from "./games/santa/scenes.ts";
export { comparableLines } from "./games/santa/wording.ts";
export { rounded } from "./grading/grade.ts";
export { codeOf, findMainFile, isStarter } from "./grading/main-file.ts";
export { type Marking, toRubric } from "./grading/rubric.ts";
export { groupBy } from "./group-by.ts";
export { lineName } from "./python/loader.ts";
export { isNotebook, notebookCode } from "./python/notebook.ts";
export type { Moment, RecordedValue, Recording, ValueId } from "./python/recording.ts";
export { type Cell, type CellResult, SHORTEST_WATCHDOG_MS, Solution, Unusable } from "./python/solution.ts";
export type { Notes } from "./report.ts";
export { causeOfError } from "./rules/causes.ts";
export { lackOf } from "./rules/examine-each.ts";
export { type Example, examplesOf } from "./rules/examples.ts";
export type { Exercise } from "./rules/exercise.ts";
export { listOf, repr } from "./rules/literals.ts";
export type { Rerun } from "./rules/trial.ts";
