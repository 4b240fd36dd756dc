import type { Command } from "commander";
import type { GameKit } from "gridplay/engines";
import { findGame } from "gridplay/games";
import type { AnyMatch } from "../any-game.ts";
import { addCommonFlags, addStepLimitFlag, list, usageError } from "./arguments.ts";
import { Person } from "./person.ts";
import { type Halt, playSeats } from "./play-seats.ts";
import { addSaveFlags, ensureOutputs, type SaveFlags, saveGame } from "./save.ts";
import { addStartFlags, chooseBots, type StartFlags, startMatch } from "./start-match.ts";
import { EXIT, type Terminal } from "./terminal.ts";
import { Transcript } from "./transcript.ts";

interface PlayFlags extends StartFlags, SaveFlags {
  readonly maxSteps?: number;
  readonly why?: boolean;
  readonly json?: boolean;
}

/** Ctrl-C, a closed terminal and `kill` leave a game as `quit` does, so that it is still saved. */
const LEAVING_SIGNALS = ["SIGINT", "SIGHUP", "SIGTERM"] as const;

const EXAMPLES = `
  gridplay play santa board1.txt --seed 3
  gridplay play santa --bot students=tracker --why --html chase.html
  gridplay play quoridor --human 1 --bot easy -o rules=official --record game.json
  gridplay play quoridor game.json --human 1     (goes on with a saved game)

--json prints { game, seed, steps, outcome, score, transcript, record }, with stopped and message
if the game did not end. A transcript over 64 MiB is null.`;

async function playAloud(kit: GameKit, match: AnyMatch, flags: PlayFlags, terminal: Terminal): Promise<number> {
  const bots = chooseBots(kit, match.state, flags);
  const transcript = new Transcript(kit, match, terminal, flags.json);
  const interruption = new AbortController();
  const person = flags.human && new Person(kit, terminal, interrupt);

  function interrupt(signal: NodeJS.Signals): void {
    interruption.abort(signal);
    person?.close();
  }

  function printStep(): void {
    const why = flags.why && match.moveAt(match.step)?.why;
    if (why) transcript.add([`# ${why}`]);
    transcript.catchUp(match);
  }

  let halt: Halt | undefined;
  transcript.catchUp(match);
  for (const signal of LEAVING_SIGNALS) process.on(signal, interrupt);
  try {
    halt = await playSeats(match, { bots, person, maxSteps: flags.maxSteps, signal: interruption.signal }, printStep);
    if (halt) terminal.note(halt.message);
    // A closing terminal signals more than once, so the listeners stay until the game is safe.
    saveGame(match.record(), flags);
  } finally {
    for (const signal of LEAVING_SIGNALS) process.off(signal, interrupt);
    person?.close();
  }
  transcript.finish(match, halt);
  if (interruption.signal.aborted) return EXIT[interruption.signal.reason as (typeof LEAVING_SIGNALS)[number]];
  return !halt || halt.stopped === "limit" ? EXIT.ok : EXIT.failed;
}

async function play(game: string, file: string | undefined, flags: PlayFlags, terminal: Terminal): Promise<void> {
  if (flags.why && flags.human) throw usageError("--why would tell a person the bots' secrets. Leave one of them out.");
  if (file === "-" && flags.human) throw usageError("Standard input cannot be both the file and a person's moves.");
  const kit = findGame(game);
  ensureOutputs([flags.record, flags.html], flags.force);
  const match = startMatch(kit, file, flags, terminal);
  terminal.exitCode = await playAloud(kit, match, flags, terminal);
  const { seed } = match.record(0);
  if (flags.seed === undefined && !flags.json && seed !== undefined) terminal.note(`The seed was ${seed}.`);
}

/** Declares `gridplay play`. */
export function addPlay(program: Command, terminal: Terminal): void {
  const command = program
    .command("play")
    .description("play a game and print the handout's console transcript")
    .argument("<game>", "which game")
    .argument("[file]", "a board, a map, a move list, a record or share link to go on with, or - for standard input")
    .option("--human <seat>", "play this seat yourself, by its number or name; repeat it, or write 1,2", list)
    .option("--why", "print each bot's reason before its move; not with --human, since reasons tell secrets")
    .action((game: string, file: string | undefined, flags: PlayFlags) => play(game, file, flags, terminal));
  addStartFlags(command);
  addStepLimitFlag(command);
  addSaveFlags(command);
  addCommonFlags(command, EXAMPLES);
}
