import { existsSync } from "node:fs";
import {
  decodeText,
  type GameKit,
  type GameRecord,
  isLink,
  parseLink,
  parseRecord,
  type TextInput,
} from "gridplay/engines";
import { board1, board2, board3, santa } from "gridplay/engines/santa";
import type { Opening } from "../any-game.ts";
import { inFile, readBytes } from "../files/read-file.ts";
import { usageError } from "./arguments.ts";
import type { Terminal } from "./terminal.ts";

/** The files that a handout refers to by name. They stand in when the folder has no such file. */
const BUILT_IN_FILES: ReadonlyMap<string, string> = new Map([
  [`${santa.id}:board1.txt`, board1],
  [`${santa.id}:board2.txt`, board2],
  [`${santa.id}:board3.txt`, board3],
]);

/** A file's bytes; `-` is standard input. */
export function readArgument(path: string): Uint8Array {
  return readBytes(path === "-" ? 0 : path);
}

/** How a game begins: with `options` over those of the game's own kind of file, or where a record left off. */
export function readOpening(
  kit: GameKit,
  terminal: Terminal,
  path?: string,
  options?: object,
): Opening & { readonly record?: GameRecord; readonly step?: number } {
  if (path === undefined) return { options };
  if (isLink(path)) return parseLink(path);
  const builtIn = existsSync(path) ? undefined : BUILT_IN_FILES.get(`${kit.engine.id}:${path}`);
  const input: TextInput = builtIn ?? readArgument(path);
  return inFile(path, () => {
    const text = decodeText(input);
    if (isLink(text)) return parseLink(text);
    if (/^\s*\{\s*"/.test(text)) return { record: parseRecord(text) };
    if (!kit.readFile) throw usageError(`${kit.title} has no file of its own. Set it up with --option.`);
    const file = kit.readFile(text, options);
    for (const note of file.notes ?? []) terminal.note(`note: ${path}: ${note}`);
    return { ...file, options: { ...file.options, ...options } };
  });
}
