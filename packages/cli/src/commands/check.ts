import type { Command } from "commander";
import { CHECKED_GAMES, findChecker } from "../check/check.ts";
import { startCsv } from "../files/csv.ts";
import { readBytes } from "../files/read-file.ts";
import { resolveCommand } from "../process/command.ts";
import { DEFAULT_TIMEOUT_MS, jobLimit, wholeNumber } from "../process/limits.ts";
import { mapInPool } from "../process/pool.ts";
import { addClassFlags, addCommonFlags, atLeast, type ClassFlags, integer, usageError } from "./arguments.ts";
import { CHECK_COLUMNS, type CheckEntry, checkRow, entryLine, reportText } from "./check-text.ts";
import { findSubmissions, type Submission, soleSubmission } from "./submissions.ts";
import { EXIT, type Terminal } from "./terminal.ts";

interface CheckFlags extends ClassFlags {
  readonly games: number;
  readonly seed: number;
  readonly python: string;
}

const DEFAULT_GAMES = 60;
const MOST_GAMES = 1000;

const EXAMPLES = `
  gridplay check quoridor Quoridor.py
  gridplay check santa santaclaus.py
  gridplay check quoridor --each 'subs/*/Quoridor.py' --csv results.csv

This is no sandbox: a solution can do all that you can.`;

function submissionsOf(files: readonly string[], each: string | undefined): Submission[] {
  const [file] = files;
  if (each !== undefined && file === undefined) return findSubmissions(each);
  if (each !== undefined || file === undefined || files.length > 1) {
    throw usageError("Give one file, or a pattern in quotes, as in: --each 'subs/*/Quoridor.py'");
  }
  // A mistyped name is the caller's mistake, not a fault in a solution.
  readBytes(file);
  return [soleSubmission(file)];
}

async function check(game: string, files: readonly string[], flags: CheckFlags, terminal: Terminal): Promise<number> {
  const checker = findChecker(game);
  const submissions = submissionsOf(files, flags.each);
  const limit = jobLimit(flags.jobs);
  const games = wholeNumber(flags.games, "The number of games", 1, MOST_GAMES);
  const python = await resolveCommand([flags.python], process.cwd());
  const setup = { python, games, seed: flags.seed, timeoutMs: Math.round(flags.timeout * 1000) };
  const addRow = flags.csv === undefined ? undefined : startCsv(flags.csv, CHECK_COLUMNS, flags.force ?? false);
  const width = submissions.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const isClass = flags.each !== undefined;

  const entries = await terminal.withProgress(submissions.length, "files", (advance) =>
    mapInPool(submissions, limit, async (submission, signal): Promise<CheckEntry> => {
      const entry = { ...submission, ...(await checker(submission.file, setup, signal)) };
      addRow?.(checkRow(entry));
      if (!flags.json) terminal.print(isClass ? entryLine(entry, width) : reportText(entry));
      advance();
      return entry;
    }),
  );
  if (flags.json) terminal.printJson(isClass ? entries : entries[0]);
  return entries.every(({ passed }) => passed) ? EXIT.ok : EXIT.failed;
}

/** Declares `gridplay check`. */
export function addCheck(program: Command, terminal: Terminal, exit: (code: number) => void): void {
  const command = program
    .command("check")
    .description("run a student's own Python solution and name its faults")
    .usage("<game> <file> [options]")
    .argument("<game>", CHECKED_GAMES.join(" or "))
    .argument("[file...]", "the solution; leave it out with --each")
    .option("-n, --games <n>", "how many games of Quoridor", atLeast(1), DEFAULT_GAMES)
    .option("--seed <n>", "the first game's seed", integer, 0)
    .option("--python <program>", "the Python to run it with", "python3")
    .action(async (game: string, files: string[], flags: CheckFlags) =>
      exit(await check(game, files, flags, terminal)),
    );
  addClassFlags(command, "call", DEFAULT_TIMEOUT_MS);
  addCommonFlags(command, EXAMPLES);
}
