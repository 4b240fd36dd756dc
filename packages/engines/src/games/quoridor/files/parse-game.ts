import { GridplayError } from "../../../core/contract/errors.ts";
import { type Noted, titleNote, withNotes } from "../../../core/reading/notes.ts";
import type { TextInput } from "../../../core/reading/text.ts";
import { quoridor } from "../engine.ts";
import { readSquare, squareName } from "../rules/squares.ts";
import type { QuoridorAction, QuoridorOptions, QuoridorState } from "../types.ts";
import { readMoveList, type WrittenGame } from "./move-list.ts";
import { parsePosition } from "./position.ts";
import { HOW_TO_ASK, settingsIn, withSettings } from "./settings.ts";

/** A game that was read from text. */
export interface QuoridorMoveList extends Noted {
  /** The resolved options. */
  readonly options: QuoridorOptions;
  /** The first state, if the text starts with a position string. */
  readonly defaultState?: QuoridorState;
  /** The moves, in modern notation. */
  readonly actions: QuoridorAction[];
}

type Setup = Partial<QuoridorOptions>;

/** How far a game gets under one set-up. */
interface Playthrough {
  readonly first: QuoridorState;
  readonly last: QuoridorState;
  readonly played: number;
  /** Why the next move cannot be played. */
  readonly fault?: GridplayError;
}

/** Whether a pawn's first step would be legal if the rows were counted from the other side. */
function isUpsideDown(first: QuoridorState, action: QuoridorAction): boolean {
  const square = readSquare(action);
  if (!square || square.orientation) return false;
  return quoridor.apply(first, squareName(square.x, first.height - 1 - square.y)).ok;
}

function firstState({ position }: WrittenGame, setup: Setup): QuoridorState {
  if (!position) return quoridor.start(setup);
  try {
    return parsePosition(position.text, setup);
  } catch (error) {
    throw error instanceof GridplayError ? new GridplayError(error.code, error.message, position.line) : error;
  }
}

function playThrough(game: WrittenGame, setup: Setup): Playthrough {
  const first = firstState(game, setup);
  let last = first;
  for (const [played, { action, number, line }] of game.moves.entries()) {
    const result = quoridor.apply(last, action);
    if (!result.ok) {
      const isFirstStep = !game.position && last.pawns[last.turn - 1] === first.pawns[last.turn - 1] && played < 2;
      const hint =
        isFirstStep && isUpsideDown(last, action)
          ? ` The rows seem to be reversed: player 1 moves first, and starts on ${first.pawns[0]}.`
          : "";
      const message = `Move ${number} (${action}) is illegal. ${result.message}${hint}`;
      return { first, last, played, fault: new GridplayError("illegal-action", message, line) };
    }
    last = result.state;
  }
  return { first, last, played: game.moves.length };
}

/** The same under a set-up that nobody asked for, and that may not even start. */
function tryInstead(game: WrittenGame, setup: Setup): Playthrough | undefined {
  try {
    return playThrough(game, setup);
  } catch (error) {
    if (!(error instanceof GridplayError)) throw error;
    return undefined;
  }
}

/** A game is one of four players if a pawn has left a side of the board, where a game of two has none. */
function playForAny(game: WrittenGame, setup: Setup): Playthrough {
  const usual = playThrough(game, setup);
  const four = usual.fault && !setup.players && !game.position && tryInstead(game, { ...setup, players: 4 });
  return four && [1, 3].some((side) => four.last.pawns[side] !== four.first.pawns[side]) ? four : usual;
}

/**
 * Reads a game as `parseMoves` does, and also gives the options that it is played under.
 * A position string before the moves starts the game there.
 */
export function parseGame(input: TextInput, options: Partial<QuoridorOptions> = {}): QuoridorMoveList {
  const game = readMoveList(input);
  const asked = withSettings(options, game.titles);
  const setup = { ...asked, rules: asked.rules ?? "official" };
  const { first, played, fault } = playForAny(game, setup);
  if (fault) {
    const course = asked.rules ? undefined : tryInstead(game, { ...asked, rules: "course" });
    if (course && course.played > played) fault.message += ` The course rules allow it. ${HOW_TO_ASK}`;
    throw fault;
  }
  const read = {
    options: quoridor.resolve({ ...setup, players: first.pawns.length as 2 | 4 }),
    ...(game.position && { defaultState: first }),
    actions: game.moves.map((move) => move.action),
  };
  return withNotes(read, game.titles.filter((line) => settingsIn(line).length === 0).map(titleNote));
}

/**
 * Reads a game of up to 100,000 moves as people paste it: `parseMoves("1. e2 e8 2. hd3")` is `["e2", "e8", "d3h"]`.
 *
 * Spaces, commas, semicolons or lines part the moves, in either letter case, with a wall's orientation first or last.
 * It passes over move numbers, `!` and `?`, titles, `#` comments, remarks in braces, a printed list's quotes and
 * brackets, and a final result such as `1-0` or `resigns`.
 *
 * The game is under the official rules on 9 by 9, unless `options` or lines above the moves say otherwise. Those are
 * `Rules: course`, `Players: 4`, `Width: 7`, `Height: 7` and `Walls: 5`, and they must agree with `options`. A game in
 * which a pawn leaves the left or right side has four players.
 *
 * Every move is played. An illegal one throws `illegal-action`, with its line, its number in the list and the reason.
 */
export function parseMoves(input: TextInput, options?: Partial<QuoridorOptions>): QuoridorAction[] {
  return parseGame(input, options).actions;
}
