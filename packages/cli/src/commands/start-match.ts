import type { Command } from "commander";
import { createMatch, type GameKit, type Seat } from "gridplay/engines";
import { type AnyBot, type AnyMatch, openGame } from "../any-game.ts";
import { inFile } from "../files/read-file.ts";
import { findBotFor, findSeat, seatBots } from "../seats.ts";
import { addOptionFlag, integer, list, usageError } from "./arguments.ts";
import { readOpening } from "./game-file.ts";
import type { Terminal } from "./terminal.ts";

/** The flags that start one game, and seat its bots. */
export interface StartFlags {
  readonly option?: object;
  readonly seed?: number;
  readonly bot?: readonly string[];
  readonly human?: readonly string[];
}

/** Declares the `StartFlags`, but for `--human`. */
export function addStartFlags(command: Command): void {
  addOptionFlag(command)
    .option("--seed <n>", "fix the set-up, chance and the bots' luck (default: a new one, told at the end)", integer)
    .option(
      "--bot <[seat=]name>",
      "the built-in bot for a seat, or for all that it can play; repeat it for more",
      list,
    );
}

/** The game of a file or a share link, at the step that it shows, or else a new one. */
export function startMatch(
  kit: GameKit,
  file: string | undefined,
  { option, seed }: StartFlags,
  terminal: Terminal,
): AnyMatch {
  const { record, step, ...opening } = readOpening(kit, terminal, file, option);
  if (!record) return openGame(kit, opening, seed);
  if (option || seed !== undefined) throw usageError("A record has its own options and seed. Leave those flags out.");
  const match = inFile(file ?? "", () => createMatch(kit.engine, { record }));
  match.seek(step ?? match.length);
  return match;
}

/** The bot in each seat that is not a person's. */
export function chooseBots(kit: GameKit, state: unknown, { bot = [], human = [] }: StartFlags): Record<Seat, AnyBot> {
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
