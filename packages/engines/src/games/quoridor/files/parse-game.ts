import { GridplayError } from "../../../core/contract/errors.ts";
import { type Noted, withNotes } from "../../../core/reading/notes.ts";
import type { TextInput } from "../../../core/reading/text.ts";
import { quoridor } from "../engine.ts";
import { readSquare, squareName } from "../rules/squares.ts";
import type { QuoridorAction, QuoridorOptions, QuoridorState } from "../types.ts";
import { readMoveList, type WrittenGame } from "./move-list.ts";
import { parsePosition } from "./position.ts";

/** A game that was read from text. */
export interface QuoridorMoveList extends Noted {
  /** The resolved options under which the moves are legal. */
  readonly options: QuoridorOptions;
  /** The first state, if the text starts with a position string. */
  readonly defaultState?: QuoridorState;
  /** The moves, in modern notation. */
  readonly actions: QuoridorAction[];
}

type Setup = Partial<QuoridorOptions>;

/** How far a game gets under a set-up that does not allow it, and why it stops. */
interface Failure {
  readonly setup: Setup;
  readonly played: number;
  readonly fault: GridplayError;
}

// Games that people paste are official ones, so those rules are tried first.
const USUAL_SETUPS: readonly Setup[] = [{ rules: "official" }, { rules: "course" }, { rules: "official", players: 4 }];

/** Whether a pawn's first step would be legal if the rows were counted from the other side. */
function isUpsideDown(first: QuoridorState, action: QuoridorAction): boolean {
  const square = readSquare(action);
  if (!square || square.orientation) return false;
  return quoridor.apply(first, squareName(square.x, first.height - 1 - square.y)).ok;
}

function attempt({ position, moves }: WrittenGame, setup: Setup): QuoridorMoveList | Failure {
  let first: QuoridorState;
  try {
    first = position ? parsePosition(position.text, setup) : quoridor.start(setup);
  } catch (error) {
    if (!(error instanceof GridplayError)) throw error;
    return { setup, played: -1, fault: new GridplayError(error.code, error.message, position?.line) };
  }
  let state = first;
  for (const [played, { action, line }] of moves.entries()) {
    const result = quoridor.apply(state, action);
    if (!result.ok) {
      const isFirstStep = !position && state.pawns[state.turn - 1] === first.pawns[state.turn - 1] && played < 2;
      const hint =
        isFirstStep && isUpsideDown(state, action)
          ? ` The rows seem to be reversed: player 1 moves first, and starts on ${first.pawns[0]}.`
          : "";
      const message = `Move ${played + 1} (${action}) is illegal. ${result.message}${hint}`;
      return { setup, played, fault: new GridplayError("illegal-action", message, line) };
    }
    state = result.state;
  }
  const options = quoridor.resolve({ ...setup, rules: first.rules, players: first.pawns.length as 2 | 4 });
  return { options, ...(position && { defaultState: first }), actions: moves.map((move) => move.action) };
}

function nameOf({ rules, players }: Setup): string {
  return `the ${rules} rules${players === 4 ? " for four players" : ""}`;
}

/** Why a game was read under these options, which nobody gave. */
function explainChoice(game: WrittenGame, taken: Setup, failures: readonly Failure[], given: Setup): string[] {
  const [failure] = failures;
  if (failure) {
    const culprit = failure.played < 0 ? "the position" : `move ${failure.played + 1}`;
    return [
      `Read under ${nameOf(taken)}, because ${culprit} breaks ${nameOf(failure.setup)}. ${failure.fault.message}`,
    ];
  }
  if (given.rules || "fault" in attempt(game, { ...given, rules: "course" })) return [];
  return [`Read under ${nameOf(taken)}, where a wall is two squares long. The course rules, where it is one, fit too.`];
}

/** Reads a game under the options that are given, and infers the rest. */
export function inferGame(input: TextInput, given: Setup = {}): QuoridorMoveList {
  const game = readMoveList(input);
  const failures: Failure[] = [];
  for (const usual of USUAL_SETUPS) {
    const tried = attempt(game, { ...usual, ...given });
    if ("fault" in tried) failures.push(tried);
    else return withNotes(tried, [...game.notes, ...explainChoice(game, tried.options, failures, given)]);
  }
  throw failures.reduce((furthest, failure) => (failure.played > furthest.played ? failure : furthest)).fault;
}

/**
 * Reads a game as `parseMoves` does, and also says which options it is played under, and in its `notes` why.
 * A position string on the first line starts the game there.
 */
export function parseGame(input: TextInput, options?: Partial<QuoridorOptions>): QuoridorMoveList {
  if (!options) return inferGame(input);
  const game = readMoveList(input);
  const tried = attempt(game, options);
  if ("fault" in tried) throw tried.fault;
  return withNotes(tried, game.notes);
}

/**
 * Reads a game as people paste it: `parseMoves("1. e2 e8 2. hd3")` is `["e2", "e8", "d3h"]`.
 * Throws a `GridplayError` with the number of an illegal move and the reason. With no `options` the game may be any
 * 9 by 9 one (official, course, or official for four), and the fault is that of the rules under which it gets furthest.
 */
export function parseMoves(input: TextInput, options?: Partial<QuoridorOptions>): QuoridorAction[] {
  return parseGame(input, options).actions;
}
