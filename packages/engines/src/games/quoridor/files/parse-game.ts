import { ensure, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { readLines, type TextInput } from "../../../core/reading/text.ts";
import { quoridor } from "../engine.ts";
import type { QuoridorAction, QuoridorOptions, QuoridorState } from "../types.ts";
import { parsePosition } from "./position.ts";

/** A game that was read from text. */
export interface QuoridorMoveList {
  /** The resolved options under which the moves are legal. */
  readonly options: QuoridorOptions;
  /** The first state, if the text starts with a position string. */
  readonly defaultState?: QuoridorState;
  /** The moves, in modern notation. */
  readonly actions: QuoridorAction[];
}

interface WrittenMove {
  readonly action: QuoridorAction;
  readonly line: number;
}

interface WrittenGame {
  readonly position?: { readonly text: string; readonly line: number };
  readonly moves: readonly WrittenMove[];
}

const MAX_MOVES = 100_000;
const MOVE = /^(?:([hv])([a-z][1-9]\d?)|([a-z][1-9]\d?[hv]?|pass))[!?]{0,2}$/;
const MOVE_NUMBER = /^\d{1,6}(?:[.):…]{1,3}|$)|^(?:\.{3}|…)/;
const RESULT = /^(?:[01](?:[-–:][01]){1,3}|(?:1\/2|½)[-–](?:1\/2|½)|\*|resigns?)$/;
const POSITION = /^[^/]*(?:\/[^/]*){4}$/;

// Games that people paste are official ones, so those rules are tried first.
const USUAL_SETUPS: readonly Partial<QuoridorOptions>[] = [
  { rules: "official" },
  { rules: "course" },
  { rules: "official", players: 4 },
];

/** One move in either letter case, with the orientation first or last, in modern notation. Null if it is no move. */
export function readMove(word: string): QuoridorAction | null {
  const [, orientation, square, modern] = MOVE.exec(word.toLowerCase()) ?? [];
  return modern ?? (square ? square + orientation : null);
}

export function notAMove(word: string): string {
  return `${quote(word)} is not a move. A move looks like "e2", "e3h" or "he3".`;
}

function readGame(input: TextInput): WrittenGame {
  const moves: WrittenMove[] = [];
  let position: WrittenGame["position"];
  let ended = false;
  let blank = true;
  for (const { number: line, text } of readLines(input)) {
    if (blank && POSITION.test(text)) position = { text, line };
    blank = false;
    if (position?.line === line) continue;
    for (const [word] of text.matchAll(/[^\s,;]+/g)) {
      if (ended)
        throw new GridplayError("bad-file", `${quote(word)} comes after the result. Give one game only.`, line);
      ended = RESULT.test(word.toLowerCase().replace(/^[([{]|[)\]}.]$/g, ""));
      const bare = ended ? "" : word.replace(MOVE_NUMBER, "");
      if (!bare) continue;
      const action = readMove(bare);
      if (!action) throw new GridplayError("bad-file", `Move ${moves.length + 1}: ${notAMove(word)}`, line);
      if (moves.push({ action, line }) > MAX_MOVES) {
        throw new GridplayError("too-large", "The game is longer than the limit of 100,000 moves.", line);
      }
    }
  }
  ensure(blank || position || moves.length > 0, "bad-file", 'The text has no move, such as "e2" or "e3h".');
  return { position, moves };
}

/** How far a game gets under a set-up that does not allow it, and why it stops. */
interface Failure {
  readonly played: number;
  readonly fault: GridplayError;
}

function attempt({ position, moves }: WrittenGame, setup: Partial<QuoridorOptions>): QuoridorMoveList | Failure {
  let first: QuoridorState;
  try {
    first = position ? parsePosition(position.text, setup) : quoridor.start(setup);
  } catch (error) {
    if (!(error instanceof GridplayError)) throw error;
    return { played: -1, fault: new GridplayError(error.code, error.message, position?.line) };
  }
  let state = first;
  for (const [played, { action, line }] of moves.entries()) {
    const result = quoridor.apply(state, action);
    if (!result.ok) {
      const message = `Move ${played + 1} (${action}) is illegal. ${result.message}`;
      return { played, fault: new GridplayError("illegal-action", message, line) };
    }
    state = result.state;
  }
  const options = quoridor.resolve({ ...setup, rules: first.rules, players: first.pawns.length as 2 | 4 });
  return { options, ...(position && { defaultState: first }), actions: moves.map((move) => move.action) };
}

function readUnder(input: TextInput, setups: readonly Partial<QuoridorOptions>[]): QuoridorMoveList {
  const game = readGame(input);
  let furthest: Failure | undefined;
  for (const setup of setups) {
    const tried = attempt(game, setup);
    if (!("fault" in tried)) return tried;
    if (!furthest || tried.played > furthest.played) furthest = tried;
  }
  throw furthest?.fault;
}

/** Reads a game under the options that are given, and infers the rest. */
export function inferGame(input: TextInput, given?: Partial<QuoridorOptions>): QuoridorMoveList {
  return readUnder(
    input,
    USUAL_SETUPS.map((setup) => ({ ...setup, ...given })),
  );
}

/**
 * Reads a game as `parseMoves` does, and also says which options it is played under.
 * A position string on the first line starts the game there.
 */
export function parseGame(input: TextInput, options?: Partial<QuoridorOptions>): QuoridorMoveList {
  return options ? readUnder(input, [options]) : inferGame(input);
}

/**
 * Reads a game as people paste it: `parseMoves("1. e2 e8 2. hd3")` is `["e2", "e8", "d3h"]`.
 * Throws a `GridplayError` with the number of an illegal move and the reason. With no `options` the game may be any
 * 9 by 9 one (official, course, or official for four), and the fault is that of the rules under which it gets furthest.
 */
export function parseMoves(input: TextInput, options?: Partial<QuoridorOptions>): QuoridorAction[] {
  return parseGame(input, options).actions;
}
