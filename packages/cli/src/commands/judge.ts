import { resolve } from "node:path";
import type { Command } from "commander";
import { GridplayError } from "gridplay/engines";
import { findGame } from "gridplay/games";
import { type Row, startCsv } from "../files/csv.ts";
import { createJudge, DEFAULTS } from "../judge/judge.ts";
import type { JudgedRun, JudgeReport } from "../judge/types.ts";
import { jobLimit, mapInPool } from "../process/pool.ts";
import {
  addClassFlags,
  addCommonFlags,
  addOptionFlag,
  addStepLimitFlag,
  atLeast,
  integer,
  list,
  usageError,
} from "./arguments.ts";
import { readOpening } from "./game-file.ts";
import { ensureCommand, ensureFiles, type JudgeFlags, savePaths } from "./judge-flags.ts";
import {
  entryLine,
  JUDGE_COLUMNS,
  type JudgeEntry,
  judgeRow,
  runLine,
  summaryText,
  withoutRecords,
} from "./judge-text.ts";
import { addSaveFlags, saveGame } from "./save.ts";
import { findSubmissions, type Submission, soleSubmission, unmatchedFolders } from "./submissions.ts";
import { EXIT, type Terminal } from "./terminal.ts";

/** What one bot and a class of them have in common. */
interface Session {
  readonly flags: JudgeFlags;
  readonly terminal: Terminal;
  readonly addRow: ((row: Row) => void) | undefined;
  judge(submission: Submission, onRun: (run: JudgedRun) => void, signal?: AbortSignal): Promise<JudgeReport>;
}

const EXAMPLES = `
  gridplay judge botclean --games 1 --json -- python3 bot.py
  gridplay judge quoridor --seat 1,2 --opponent easy --html game.html -- ./bot
  gridplay judge botclean --each 'subs/*/bot.py' --csv scores.csv -- python3 {}

--record and --html save the first game, or every game if the file's name holds {seed}. With --each it must hold {name}.
--json prints the report without the games' records, and with --each a list of reports.
This is no sandbox: a bot can do all that you can.`;

function prepareJudge(game: string, flags: JudgeFlags, terminal: Terminal): ReturnType<typeof createJudge> {
  const { games, seed, seat: seats, opponent, jobs, maxSteps, memory: memoryMib } = flags;
  const { record, ...opening } = readOpening(findGame(game), terminal, flags.file, flags.option);
  if (record) throw usageError(`${flags.file} is a record. --file takes a board, a map or a move list.`);
  const timeoutMs = Math.round(flags.timeout * 1000);
  const onStderr = flags.verbose ? (text: string) => terminal.note(text.trimEnd()) : undefined;
  return createJudge(game, {
    ...opening,
    games,
    seed,
    seats,
    opponent,
    jobs,
    maxSteps,
    timeoutMs,
    memoryMib,
    onStderr,
  });
}

async function judgeOne({ flags, terminal, addRow, judge }: Session, submission: Submission): Promise<number> {
  const finished = new Map<number, JudgedRun>();
  let next = flags.seed;
  const report = await terminal.withProgress(flags.games, "games", (advance) =>
    judge(submission, (run) => {
      advance();
      if (!flags.json) finished.set(run.seed, run);
      // In the order of the seeds, so that two runs print the same.
      for (let due = finished.get(next); due; due = finished.get(++next)) terminal.print(runLine(due));
    }),
  );
  addRow?.(judgeRow({ ...submission, ...report }));
  if (flags.json) terminal.printJson(withoutRecords(report));
  else terminal.print(`\n${summaryText(report)}`);
  return report.failed ? EXIT.failed : EXIT.ok;
}

async function judgeClass(session: Session, submissions: readonly Submission[]): Promise<number> {
  const { flags, terminal, addRow, judge } = session;
  const width = submissions.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const entries = await terminal.withProgress(flags.games * submissions.length, "games", (advance) =>
    mapInPool(submissions, jobLimit(flags.jobs), async (submission, signal) => {
      let entry: JudgeEntry;
      try {
        entry = { ...submission, ...(await judge(submission, advance, signal)) };
      } catch (thrown) {
        // Where the submission is the program itself, one that cannot be run is that student's failure alone.
        if (!(thrown instanceof GridplayError && thrown.code === "no-command")) throw thrown;
        entry = { ...submission, meanScore: 0, error: thrown.message };
      }
      addRow?.(judgeRow(entry));
      if (!flags.json) terminal.print(entryLine(entry, width));
      return { result: withoutRecords(entry), failed: "error" in entry || entry.failed > 0 };
    }),
  );
  if (flags.json) terminal.printJson(entries.map(({ result }) => result));
  return entries.some(({ failed }) => failed) ? EXIT.failed : EXIT.ok;
}

async function runJudge(game: string, words: string[], flags: JudgeFlags, terminal: Terminal): Promise<void> {
  const { each, csv } = flags;
  ensureCommand(words, each);
  const judgeCommand = prepareJudge(game, flags, terminal);
  const sole = soleSubmission(words.findLast((word) => /[./]/.test(word)) ?? words.join(" "));
  const submissions = each === undefined ? [sole] : findSubmissions(each);
  ensureFiles(flags, submissions);
  for (const { file } of each === undefined ? [] : unmatchedFolders(each, submissions)) {
    terminal.note(`Not judged: nothing in ${file} matches the pattern.`);
  }
  const session: Session = {
    flags,
    terminal,
    addRow: csv === undefined ? undefined : startCsv(csv, JUDGE_COLUMNS, flags.force ?? false),
    judge: (submission, onRun, signal) =>
      judgeCommand({
        command:
          each === undefined ? words : words.map((word) => word.replaceAll("{}", () => resolve(submission.file))),
        signal,
        onRun(run) {
          saveGame(run.record, savePaths(flags, submission, run.seed));
          onRun(run);
        },
      }),
  };
  terminal.exitCode = await (each === undefined ? judgeOne(session, sole) : judgeClass(session, submissions));
}

/** Declares `gridplay judge`. */
export function addJudge(program: Command, terminal: Terminal): void {
  const command = program
    .command("judge")
    .description("run a bot written in any language and report its score")
    .usage("<game> [options] -- <command...>")
    .argument("<game>", "which game")
    .argument("<command...>", "the bot's program and its arguments; with --each, {} stands for the file")
    .option("-n, --games <n>", "how many games, up to 100000", atLeast(1), DEFAULTS.games)
    .option("--seed <n>", "the first game's seed; each later game has the next", integer, 0)
    .option("--file <file>", "a board, a map or a move list to start each game from")
    .option("--seat <seat>", "the bot's seat, by number or name; 1,2 takes them in turn (default: 1)", list)
    .option("--opponent <name>", "the built-in bot in the other seats (default: each seat's usual one)")
    .option("--memory <MiB>", "the memory for each of the bot's processes, on Linux", atLeast(1), DEFAULTS.memoryMib)
    .option("--verbose", "show what the bot writes to standard error")
    .action((game: string, words: string[], flags: JudgeFlags) => runJudge(game, words, flags, terminal));
  addStepLimitFlag(addOptionFlag(command));
  addClassFlags(command, "move, the program's start included", DEFAULTS.timeoutMs);
  addSaveFlags(command);
  addCommonFlags(command, EXAMPLES);
}
