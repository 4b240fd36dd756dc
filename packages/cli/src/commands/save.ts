import { resolve } from "node:path";
import type { Command } from "commander";
import type { GameRecord } from "gridplay/engines";
import { replayPage } from "#pages";
import { ensureWritable, writeAtomically } from "../files/write-file.ts";
import { ELEMENT_SCRIPT, scriptText } from "../package-files.ts";
import { usageError } from "./arguments.ts";

/** Where to save a game. */
export interface SaveFlags {
  readonly record?: string;
  readonly html?: string;
  readonly force?: boolean;
}

/** Declares `--record` and `--html`. */
export function addSaveFlags(command: Command): void {
  command
    .option("--record <file>", "save the game as JSON")
    .option("--html <file>", "write one page that replays the game offline");
}

/** Throws unless all of these files can be written, and no two are the same. */
export function ensureOutputs(paths: readonly (string | undefined)[], force = false): void {
  const seen = new Set<string>();
  for (const path of paths) {
    if (path === undefined) continue;
    if (seen.has(resolve(path))) throw usageError(`${path} would be written twice. Give each output its own name.`);
    seen.add(resolve(path));
    ensureWritable(path, force);
  }
}

/** Writes the files that the flags ask for. */
export function saveGame(game: GameRecord, { record, html, force = false }: SaveFlags): void {
  if (record !== undefined) writeAtomically(record, `${JSON.stringify(game)}\n`, force);
  if (html !== undefined) writeAtomically(html, replayPage(game, scriptText(ELEMENT_SCRIPT)), force);
}
