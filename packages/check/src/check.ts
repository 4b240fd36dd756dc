import { GridplayError } from "gridplay/engines";
import { ensureInteger, ensureKnownOptions } from "#engines";
import type { Marked } from "./faults.ts";
import { findExercise } from "./games/index.ts";
import { Grade } from "./grading/grade.ts";
import { handInRules, handInVerdicts } from "./grading/hand-in.ts";
import { baseName, ensureFiles, findMainFile } from "./grading/main-file.ts";
import { applyRubric, type Marking, type Rubric } from "./grading/rubric.ts";
import type { Files } from "./python/files.ts";
import type { Python } from "./python/python.ts";
import { Solution, Unusable } from "./python/solution.ts";
import type { CheckReport, Fault, RuleResult, SourceLine } from "./report.ts";
import { causeOfError } from "./rules/causes.ts";
import { examineEach } from "./rules/examine-each.ts";
import type { Rule, Verdict } from "./rules/exercise.ts";

/** What to check, and how. */
export interface CheckSetup {
  /** The student's files by their paths, as text or bytes. */
  readonly files: Files;
  /** What runs them. */
  readonly python: Python;
  /** A teacher's changes to the points. */
  readonly rubric?: Rubric;
  /** The path of the file to grade. By default the one with the handout's name, or else the one that holds a solution. */
  readonly main?: string;
  /** The first seed of the seeded cases. By default 0. */
  readonly seed?: number;
  /** How many whole games to play, up to 1,000. By default 30 of Quoridor, 12 of Santa, and 5 of BotClean. */
  readonly games?: number;
  /** How long each call may run. It is counted in steps, 200 for each millisecond, and never by the clock. By default 5000. */
  readonly timeoutMs?: number;
  /** Aborting it ends Python, and rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called for each rule that is on, as soon as its result is known. */
  readonly onRule?: (result: RuleResult, fault?: Fault) => void;
}

const SETUP_KEYS = ["files", "python", "rubric", "main", "seed", "games", "timeoutMs", "signal", "onRule"];
export const DEFAULT_TIMEOUT_MS = 5000;
const LONGEST_TIMEOUT_MS = 86_400_000;
const MOST_GAMES = 1000;

/** An exercise's rules and total under a rubric. Throws a `GridplayError` for an unknown game or a bad rubric. */
export function markingOf(game: string, rubric?: Rubric): Marking {
  const exercise = findExercise(game);
  const rules = [...exercise.rules, ...handInRules(exercise)].map(
    ({ id, title, part, points, on, extraCredit }): Rule => ({
      id,
      title,
      part,
      points,
      on,
      ...(extraCredit && { extraCredit }),
    }),
  );
  return applyRubric({ game: exercise.game, rules, maxScore: exercise.maxScore }, rubric);
}

/** An exercise's rules as data, with a rubric's changes if there is one. */
export function rulesOf(game: string, rubric?: Rubric): readonly Rule[] {
  return markingOf(game, rubric).rules;
}

function fileFault(message: string, source?: SourceLine): Fault {
  return {
    rule: "Python must be able to run the file.",
    message,
    calls: [],
    source,
    cause: source && causeOfError(message),
  };
}

/** The report for a student of whom nothing could be run. `problem` says why. */
export function reportOfProblem(marking: Marking, problem: string): CheckReport {
  return new Grade(marking).report({ notes: [] }, fileFault(problem));
}

/** Throws a `GridplayError` unless the numbers of a set-up are in range. */
export function ensureLimits({ seed, games, timeoutMs }: Pick<CheckSetup, "seed" | "games" | "timeoutMs">): void {
  const ranges = [
    ["The seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
    ["The number of games", games, 1, MOST_GAMES],
    ["The timeout in milliseconds", timeoutMs, 1, LONGEST_TIMEOUT_MS],
  ] as const;
  for (const [name, value, min, max] of ranges) if (value !== undefined) ensureInteger(value, name, min, max);
}

/**
 * Grades a student's Python solution of a game's exercise. The code can do all that `python` allows it.
 * What is wrong with the files is in the report. A bad set-up rejects with a `GridplayError`.
 * So does a failure of ours or of the machine, with the code `"not-graded"`: it is never a score.
 */
export function check(game: string, setup: CheckSetup): Promise<CheckReport> {
  return checkRules(game, setup, ({ result, fault }) => setup.onRule?.(result, fault));
}

/** As `check`, for all rules or `only` one, which meets the same cases as it does among the others. */
export async function checkRules(
  game: string,
  setup: CheckSetup,
  onMarked: (marked: Marked) => void,
  only?: string,
): Promise<CheckReport> {
  const exercise = findExercise(game);
  if (typeof setup?.python?.start !== "function") {
    throw new GridplayError("no-python", "check needs a python, such as embeddedPython() of gridplay/node.");
  }
  ensureKnownOptions(setup, SETUP_KEYS);
  ensureLimits(setup);
  const { files, python, seed = 0, games, timeoutMs = DEFAULT_TIMEOUT_MS, signal } = setup;
  ensureFiles(files);
  const marking = markingOf(game, setup.rubric);
  const main = setup.main ?? findMainFile(exercise, files);
  if (main === undefined || !Object.hasOwn(files, main)) {
    const names = Object.keys(files).join(", ");
    return reportOfProblem(marking, `There is no ${main ?? exercise.fileName}${names && `, only ${names}`}.`);
  }

  const grade = new Grade(marking);
  const on = new Set(marking.rules.filter((rule) => rule.on).map(({ id }) => id));
  const solution = new Solution({ ...exercise, python, files, main, timeoutMs, signal });
  if (!setup.main && !exercise.takesAnyName && baseName(main) !== exercise.fileName) {
    solution.notes.set(`${main} was graded in place of ${exercise.fileName}.`, undefined);
  }
  const add = (verdict: Verdict): void => {
    if (on.has(verdict.id) && verdict.id === (only ?? verdict.id)) onMarked(grade.add(verdict));
  };
  const stop = (): Promise<void> => solution.stop();
  signal?.addEventListener("abort", stop);
  try {
    for await (const verdict of examineEach(exercise, { solution, on, seed, games }, only)) add(verdict);
    handInVerdicts(exercise, main, solution.noted.notes).forEach(add);
    return grade.report(solution.noted);
  } catch (thrown) {
    if (!(thrown instanceof Unusable)) throw thrown;
    return grade.report(solution.noted, fileFault(`The file ${thrown.message}.`, thrown.source));
  } finally {
    signal?.removeEventListener("abort", stop);
    await stop();
  }
}
