import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { GridplayError } from "gridplay/engines";
import { games } from "gridplay/games";
import { MANIFEST } from "../package-files.ts";
import { addCheck } from "./check.ts";
import { addExercise } from "./exercise.ts";
import { addFigure } from "./figure.ts";
import { addJudge } from "./judge.ts";
import { addPlay } from "./play.ts";
import { addReplay } from "./replay.ts";
import { addStarter } from "./starter.ts";
import { EXIT, type Streams, Terminal } from "./terminal.ts";

const OVERVIEW = `
Examples:
  gridplay play santa board1.txt --seed 3
  gridplay judge botclean --games 1 --json -- python3 bot.py
  gridplay starter quoridor
  gridplay check quoridor Quoridor.py
  gridplay exercise santa --out site
  gridplay replay game.json --html game.html
  gridplay figure quoridor game.json --step 12 --out board.svg

Exit codes:
  0  all went well, even with a lost game, a stop at the step limit or no extra credit
  1  a bot failed, a solution has a fault, or a game was left unfinished
  2  a bad argument or file, a student who is not graded, or output that cannot be written
  3  a fault in gridplay
  129, 130, 143  a closed terminal, Ctrl-C, SIGTERM`;

function gameList(): string {
  const width = Math.max(...games.map(({ engine }) => engine.id.length));
  const lines = games.map(({ engine, botNames }) => `  ${engine.id.padEnd(width)}  ${botNames.join(", ") || "none"}`);
  return `\nGames and their built-in bots:\n${lines.join("\n")}`;
}

function createProgram(terminal: Terminal): Command {
  const { stdout, stderr } = terminal.streams;
  const program = new Command("gridplay")
    .description("Play, replay, judge and check classic programming exercises.")
    .version(JSON.parse(readFileSync(MANIFEST, "utf8")).version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .showHelpAfterError("Add --help for the options and some examples.")
    .addHelpText("after", `${gameList()}\n${OVERVIEW}`);
  addPlay(program, terminal);
  addReplay(program, terminal);
  addFigure(program, terminal);
  addJudge(program, terminal);
  addCheck(program, terminal);
  addStarter(program, terminal);
  addExercise(program, terminal);
  return program;
}

/** Runs the `gridplay` command with these arguments, and resolves with its exit code. */
export async function main(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const program = createProgram(terminal);
  try {
    await program.parseAsync(args, { from: "user" });
    return terminal.exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return EXIT.ok;
    if (!(thrown instanceof CommanderError || thrown instanceof GridplayError)) {
      terminal.note(`gridplay has a fault of its own: ${thrown instanceof Error ? thrown.stack : thrown}`);
      return EXIT.bug;
    }
    const error = thrown instanceof GridplayError ? thrown : { code: "usage", line: undefined };
    if (thrown instanceof GridplayError) terminal.note(`error: ${thrown.message}`);
    const wantsJson = program.commands.some((command) => command.opts().json);
    if (wantsJson) terminal.printJson({ error: { code: error.code, message: thrown.message, line: error.line } });
    return EXIT.badInput;
  }
}
