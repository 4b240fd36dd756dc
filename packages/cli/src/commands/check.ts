import type { Command } from "commander";
import { check } from "gridplay/check";
import { findGame } from "gridplay/games";
import { DEFAULT_TIMEOUT_MS, EXERCISES, ensureLimits, findExercise, markingOf, toRubric } from "#check";
import { counted } from "#engines";
import { checkWithEvidence } from "#pages";
import { copyPathOf, fillGradebook } from "../gradebook/fill.ts";
import { readGradebook } from "../gradebook/read.ts";
import { toJson } from "../grading/entry.ts";
import { gradeHandIn } from "../grading/grade-hand-in.ts";
import { isOutputOf, type OutputFlags, openOutputs } from "../grading/outputs.ts";
import { Progress } from "../grading/progress.ts";
import { readRubric } from "../grading/read-rubric.ts";
import { findHandIns } from "../grading/students.ts";
import { entryLine, reportText } from "../grading/text.ts";
import { embeddedPython } from "../process/embedded-python.ts";
import { jobLimit, mapInPool } from "../process/pool.ts";
import { pythonProcess } from "../process/python-process.ts";
import { addClassFlags, addCommonFlags, atLeast, type ClassFlags, integer, usageError } from "./arguments.ts";
import { EXIT, type Terminal } from "./terminal.ts";

interface CheckFlags extends ClassFlags, OutputFlags {
  readonly class?: string;
  readonly choose?: readonly string[];
  readonly column?: string;
  readonly rubric?: string;
  readonly listRules?: boolean;
  readonly games?: number;
  readonly seed: number;
  readonly python?: string;
}

const EXAMPLES = `
  gridplay check quoridor Quoridor.py
  gridplay check santa santaclaus.py --html report.html
  gridplay check battle --list-rules > rubric.json
  gridplay check battle --class submissions.zip --rubric rubric.json --csv grades.csv --html class.html
  gridplay check santa --class submissions.zip --gradebook export.csv
  gridplay check quoridor --each 'subs/*/Quoridor.py' --csv results.csv

The CSV file has the columns name, file, result, partsPassed, partsFailed, extraCredit, faults, notes,
score, maxScore, extraScore, the points for each rule that is on, and the platform's id.
--json prints the report with name and file. A student with no grade has score: null and an error
with a message. Where several files were graded, versions has the file and score of each.

A solution sees only its own files, unless you give --python: then it can do all that you can.`;

const repeated = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

async function runCheck(id: string, files: readonly string[], flags: CheckFlags, terminal: Terminal): Promise<void> {
  const game = findGame(id).engine.id;
  const rubric = flags.rubric === undefined ? undefined : readRubric(flags.rubric, game);
  const marking = markingOf(game, rubric);
  if (flags.listRules) return terminal.printJson(toRubric(marking));
  const limit = jobLimit(flags.jobs);
  const setup = { rubric, games: flags.games, seed: flags.seed, timeoutMs: Math.round(flags.timeout * 1000) };
  ensureLimits(setup);
  if (flags.column !== undefined && flags.gradebook === undefined) throw usageError("--column goes with --gradebook.");
  const gradebook = flags.gradebook === undefined ? undefined : readGradebook(flags.gradebook, flags.column);
  const note = (text: string): void => terminal.note(text);
  const handIns = await findHandIns({ ...flags, files }, findExercise(game), isOutputOf(flags), note);
  const python = flags.python === undefined ? embeddedPython() : await pythonProcess(flags.python);
  const isClass = files.length === 0;
  const names = handIns.map(({ label, name }) => label ?? name);
  const width = names.reduce((widest, { length }) => Math.max(widest, length), 0);
  const checkFiles = flags.html === undefined ? check : checkWithEvidence;
  const progress = new Progress(
    isClass ? [game, setup, flags.python, flags.class, flags.each, !flags.html] : undefined,
  );
  const outputs = openOutputs(flags, names, marking.rules, isClass, progress);
  if (progress.doneCount > 0)
    note(`Going on from an interrupted run, with ${counted(progress.doneCount, "check")} done.`);

  const graded = await terminal.withProgress(handIns.length, "students", (advance) =>
    mapInPool([...handIns.entries()], limit, async ([index, handIn], signal) => {
      const entry = await gradeHandIn(handIn, marking, (own, main) =>
        progress.reportOn(own, main, () => checkFiles(game, { ...setup, files: own, main, python, signal })),
      );
      signal.throwIfAborted();
      outputs.add(entry, index);
      if (!isClass && entry.error) note(reportText(entry));
      else if (!flags.json) terminal.print(isClass ? entryLine(entry, width) : reportText(entry));
      advance();
      return { person: handIn, entry };
    }),
  );
  const entries = graded.map(({ entry }) => entry);
  const filled = gradebook && fillGradebook(gradebook, graded);
  outputs.finish(entries, filled?.text);
  if (filled) note([`Wrote ${copyPathOf(flags.gradebook ?? "")}, to import.`, ...filled.notes].join("\n"));
  if (flags.json) terminal.printJson(isClass ? entries.map(toJson) : entries.map(toJson)[0]);
  const ungraded = entries.filter(({ error }) => error).map(({ name }) => name);
  if (isClass && ungraded.length > 0) note(`Not graded: ${ungraded.join(", ")}. Each one's row says why.`);
  if (ungraded.length > 0) terminal.exitCode = EXIT.badInput;
  else if (entries.some(({ passed }) => !passed)) terminal.exitCode = EXIT.failed;
}

/** The games that have an exercise, for a command's help. */
export const EXERCISE_GAMES: string = EXERCISES.map(({ game }) => game).join(", ");

/** Declares `gridplay check`. */
export function addCheck(program: Command, terminal: Terminal): void {
  const command = program
    .command("check")
    .description("grade a student's own Python solution and name its faults")
    .usage("<game> <file> [options]")
    .argument("<game>", EXERCISE_GAMES)
    .argument("[file...]", "the solution, or a folder or zip with it; leave it out with --class or --each")
    .option("--class <download>", "grade every student in a folder or zip from Canvas, Moodle, Gradescope or GitHub")
    .option("--choose <file>", "the file that counts, where a student has several; repeat it", repeated)
    .option("--gradebook <file>", "fill in a copy of Canvas's gradebook export or Moodle's grading worksheet")
    .option("--column <heading>", "the gradebook's column for the scores, by its title or its number in Canvas")
    .option("--rubric <file>", "change the points, and turn rules on and off")
    .option("--list-rules", "print every rule with its points, as a rubric to edit")
    .option(
      "--html <file>",
      "write one page with each fault on its board; with {name} in it, one for each student; repeat it for both",
      repeated,
    )
    .option("--gradescope <file>", "write Gradescope's results.json; for a class, put {name} in it")
    .option(
      "-n, --games <n>",
      "whole games, up to 1000 (default: 30 of Quoridor, 12 of Santa, 5 of BotClean)",
      atLeast(1),
    )
    .option("--seed <n>", "the first seed of the seeded cases", integer, 0)
    .option("--python <program>", "run it as yourself with this Python, in place of the embedded, confined one")
    .action((game: string, files: string[], flags: CheckFlags) => runCheck(game, files, flags, terminal));
  addClassFlags(command, "call, counted as 200,000 steps a second", DEFAULT_TIMEOUT_MS);
  addCommonFlags(command, EXAMPLES);
}
