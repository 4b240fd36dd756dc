import type { Command } from "commander";
import { createMatch, decodeText, type GameKit, isLink, parseLink, parseRecord } from "gridplay/engines";
import { findGame } from "gridplay/games";
import type { AnyMatch } from "../any-game.ts";
import { inFile } from "../files/read-file.ts";
import { addCommonFlags, atLeast, usageError } from "./arguments.ts";
import { readArgument } from "./game-file.ts";
import { addSaveFlags, ensureOutputs, type SaveFlags, saveGame } from "./save.ts";
import type { Terminal } from "./terminal.ts";
import { Transcript } from "./transcript.ts";

interface ReplayFlags extends SaveFlags {
  readonly step?: number;
  readonly json?: boolean;
}

const EXAMPLES = `
  gridplay replay game.json
  gridplay replay game.json --html game.html
  gridplay replay game.json --step 20 --record opening.json`;

/** The game of a record or a share link, at the step that it shows. */
function open(text: string): { readonly kit: GameKit; readonly match: AnyMatch } {
  const { record, step } = isLink(text) ? parseLink(text) : { record: parseRecord(text), step: undefined };
  const kit = findGame(record.game);
  const match = createMatch(kit.engine, { record });
  match.seek(step ?? match.length);
  return { kit, match };
}

function replay(source: string, flags: ReplayFlags, terminal: Terminal): void {
  const bytes = isLink(source) ? undefined : readArgument(source);
  const { kit, match } = bytes ? inFile(source, () => open(decodeText(bytes))) : open(source);
  const { step = match.step } = flags;
  if (step > match.length) throw usageError(`There is no step ${step}: the record ends at step ${match.length}.`);
  ensureOutputs([flags.record, flags.html], flags.force);
  match.seek(step);
  saveGame(match.record(), flags);
  const transcript = new Transcript(kit, match, terminal, flags.json);
  transcript.catchUp(match);
  transcript.finish(match);
}

/** Declares `gridplay replay`. */
export function addReplay(program: Command, terminal: Terminal): void {
  const command = program
    .command("replay")
    .description("print a saved game, or turn it into a page")
    .argument("<record>", "a saved game, a share link, or - for standard input")
    .option("--step <n>", "stop after so many actions", atLeast(0))
    .action((path: string, flags: ReplayFlags) => replay(path, flags, terminal));
  addSaveFlags(command);
  addCommonFlags(command, EXAMPLES);
}
