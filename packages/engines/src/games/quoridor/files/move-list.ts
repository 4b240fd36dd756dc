import { ensure, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { unwrapped } from "../../../core/reading/fields.ts";
import { badFile, type Line, readContent } from "../../../core/reading/lines.ts";
import type { TextInput } from "../../../core/reading/text.ts";
import type { QuoridorAction } from "../types.ts";

interface WrittenMove {
  readonly action: QuoridorAction;
  /** The number that the list gives it, or its place in a list with no numbers. */
  readonly number: number;
  readonly line: number;
}

/** What a text says, before any rule is asked. */
export interface WrittenGame {
  readonly position?: { readonly text: string; readonly line: number };
  readonly moves: readonly WrittenMove[];
  /** The lines above the moves. */
  readonly titles: readonly Line[];
}

const MAX_MOVES = 100_000;
const MOVE = /^(?:([hv])([a-z][1-9]\d?)|([a-z][1-9]\d?[hv]?|pass))[!?]{0,2}$/;
const MOVE_NUMBER = /^\d{1,6}(?:[.):…]{1,3}|$)|^(?:\.{3}|…)/;
const RESULT = /^(?:[01](?:[-–:][01]){1,3}|(?:1\/2|½)[-–](?:1\/2|½)|\*|resigns?)$/;
const POSITION = /^[^/]*(?:\/[^/]*){4}$/;
/** A remark in braces, as in chess's PGN, or a word. Quotes and square brackets are a list's, and part words. */
const TOKEN = /\{[^{}]*\}|[^\s,;|"'“”‘’[\]]+/g;

/** One move in either letter case, with the orientation first or last, in modern notation. Null if it is no move. */
export function readMove(word: string): QuoridorAction | null {
  const [, orientation, square, modern] = MOVE.exec(word.toLowerCase()) ?? [];
  return modern ?? (square ? square + orientation : null);
}

export function notAMove(word: string): string {
  return `${quote(word)} is not a move. A move looks like "e2", "e3h" or "he3".`;
}

/** A line with a move anywhere in it is never left out as a title. */
function isData(text: string): boolean {
  for (const [word] of text.matchAll(TOKEN)) if (readMove(word.replace(MOVE_NUMBER, ""))) return true;
  return POSITION.test(text);
}

function isResult(word: string): boolean {
  return RESULT.test(word.toLowerCase().replace(/^[({]|[)}.]$/g, ""));
}

export function readMoveList(input: TextInput): WrittenGame {
  const content = readContent(input, isData);
  const moves: WrittenMove[] = [];
  let position: WrittenGame["position"];
  let hasEnded = false;
  let isBlank = true;
  let writtenNumber: number | undefined;
  for (const { number: line, text } of content.lines()) {
    if (isBlank && POSITION.test(text)) position = { text: unwrapped(text), line };
    isBlank = false;
    if (position?.line === line) continue;
    for (const [word] of text.matchAll(TOKEN)) {
      if (/^\{.*\}$/s.test(word)) continue;
      if (hasEnded) throw badFile(`${quote(word)} comes after the result. Give one game only.`, line);
      hasEnded = isResult(word);
      if (hasEnded) continue;
      const bare = word.replace(MOVE_NUMBER, "");
      if (bare !== word) writtenNumber = Number.parseInt(word, 10) || writtenNumber;
      if (!bare) continue;
      const number = writtenNumber ?? moves.length + 1;
      const action = readMove(bare);
      if (!action) throw badFile(`Move ${number}: ${notAMove(word)}`, line);
      if (moves.push({ action, number, line }) > MAX_MOVES) {
        throw new GridplayError("too-large", "The game is longer than the limit of 100,000 moves.", line);
      }
    }
  }
  ensure(isBlank || position || moves.length > 0, "bad-file", 'The text has no move, such as "e2" or "e3h".');
  return { position, moves, titles: content.titles };
}
