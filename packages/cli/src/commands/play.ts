import type { Command } from "commander";
import { createMatch, type GameKit, type Seat } from "gridplay/engines";
import { findGame } from "gridplay/games";
import { inFile } from "../files/read-file.ts";
import { findBotFor, findSeat, seatBots } from "../seats.ts";
import { type AnyBot, type AnyMatch, openGame } from "../table.ts";
import { addCommonFlags, addSetupFlags, integer, list, type SetupFlags, usageError } from "./arguments.ts";
import { readOpening } from "./game-file.ts";
import { Person } from "./person.ts";
import { type Halt, playAtTable } from "./play-at-table.ts";
import { addSaveFlags, ensureOutputs, type SaveFlags, saveGame } from "./save.ts";
import { EXIT, type Terminal } from "./terminal.ts";
import { Transcript } from "./transcript.ts";

interface PlayFlags extends SetupFlags, SaveFlags {
  readonly seed?: number;
  readonly human?: readonly string[];
  readonly bot?: readonly string[];
  readonly why?: boolean;
  readonly json?: boolean;
}

/** Ctrl-C, a closed terminal and `kill` leave a game as `quit` does, so that it is still saved. */
const LEAVING_SIGNALS = ["SIGINT", "SIGHUP", "SIGTERM"] as const;

const EXAMPLES = `
  gridplay play santa board1.txt --seed 7
  gridplay play santa --bot students=tracker --why --html chase.html
  gridplay play quoridor --human 1 --bot easy -o rules=official --record game.json
  gridplay play quoridor game.json --human 1     (goes on with a saved game)`;

function startMatch(kit: GameKit, file: string | undefined, { option, seed }: PlayFlags, terminal: Terminal): AnyMatch {
  const { record, ...opening } = readOpening(kit, terminal, file, option);
  if (!record) return openGame(kit, opening, seed);
  if (option || seed !== undefined) throw usageError("A record has its own options and seed. Leave those flags out.");
  return inFile(file ?? "", () => createMatch(kit.engine, { record }));
}

/** The bot in each seat that is not a person's. */
function chooseBots(kit: GameKit, state: unknown, { bot = [], human = [] }: PlayFlags): Record<Seat, AnyBot> {
  const forAll = bot.findLast((entry) => !entry.includes("="));
  const bots = seatBots(kit, state, forAll);
  for (const [wanted = "", name] of bot.map((entry) => entry.split("="))) {
    if (name === undefined) continue;
    const seat = findSeat(kit, state, wanted);
    bots[seat] = findBotFor(kit, state, seat, name);
  }
  for (const seat of human) delete bots[findSeat(kit, state, seat)];
  return bots;
}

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
    halt = await playAtTable(match, { bots, person, maxSteps: flags.maxSteps, signal: interruption.signal }, printStep);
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

async function play(game: string, file: string | undefined, flags: PlayFlags, terminal: Terminal): Promise<number> {
  if (flags.why && flags.human) throw usageError("--why would tell a person the bots' secrets. Leave one of them out.");
  if (file === "-" && flags.human) throw usageError("Standard input cannot be both the file and a person's moves.");
  const kit = findGame(game);
  ensureOutputs([flags.record, flags.html], flags.force);
  const match = startMatch(kit, file, flags, terminal);
  const code = await playAloud(kit, match, flags, terminal);
  const { seed } = match.record(0);
  if (flags.seed === undefined && !flags.json && seed !== undefined) terminal.note(`The seed was ${seed}.`);
  return code;
}

/** Declares `gridplay play`. */
export function addPlay(program: Command, terminal: Terminal, exit: (code: number) => void): void {
  const command = program
    .command("play")
    .description("play a game and print the handout's console transcript")
    .argument("<game>", "which game")
    .argument("[file]", "a board, a map, a move list, or a record to go on with")
    .option("--seed <n>", "fix the set-up, chance and the bots' luck (default: a new one)", integer)
    .option("--human <seat>", "play this seat yourself, by its number or name; repeat it for more", list)
    .option("--bot <[seat=]name>", "the built-in bot for a seat, or for all that it can play; repeat it for more", list)
    .option("--why", "print each bot's reason before its move")
    .action(async (game: string, file: string | undefined, flags: PlayFlags) => {
      exit(await play(game, file, flags, terminal));
    });
  addSetupFlags(command);
  addSaveFlags(command);
  addCommonFlags(command, EXAMPLES);
}
