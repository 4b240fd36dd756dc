import { createMatch, type MatchSetup } from "gridplay/engines";
import {
  parsePosition,
  type QuoridorAction,
  type QuoridorOptions,
  type QuoridorState,
  quoridor,
} from "gridplay/engines/quoridor";
import { ensure, quote } from "#engines";

/** A puzzle as plain data. */
export interface PuzzleData {
  /** A position string. The side to move is the solver's. */
  readonly position: string;
  /** Quoridor's options. They are checked, so they may come straight from JSON. */
  readonly options?: Partial<Omit<QuoridorOptions, "rules" | "players">> & {
    readonly rules?: string;
    readonly players?: number;
  };
  /**
   * The main line, the solver's move first. It supplies the hints and the answers while play follows it, though a move of it
   * that is seen to lose is refuted. If it stops short of the goal, so does the puzzle.
   */
  readonly line?: readonly QuoridorAction[];
}

/** A puzzle that can be played. */
export interface Task {
  readonly options: Partial<QuoridorOptions>;
  readonly start: QuoridorState;
  readonly line: readonly QuoridorAction[];
  /** How many right moves solve it, if the goal is not reached first. */
  readonly movesToFind: number;
}

export function setupOf({
  options,
  start,
}: Pick<Task, "options" | "start">): MatchSetup<QuoridorOptions, QuoridorState, QuoridorAction> {
  return { options, defaultState: start, seed: 0 };
}

/** Throws a `GridplayError` that names what is wrong. */
export function readPuzzle({ position, options: given, line = [] }: PuzzleData): Task {
  const options = (given ?? {}) as Partial<QuoridorOptions>;
  const start = parsePosition(position, options);
  ensure(start.pawns.length === 2, "bad-position", "A puzzle is for two players.");
  ensure(!start.winner, "bad-position", "The game is already over in this position.");
  ensure(Array.isArray(line), "bad-options", `line must be a list of moves, not ${quote(line)}.`);
  const end = createMatch(quoridor, { ...setupOf({ options, start }), actions: line }).state;
  const stopsShort = line.length > 0 && !end.winner;
  return { options, start, line, movesToFind: stopsShort ? Math.ceil(line.length / 2) : Infinity };
}

/** The line's next move, if play has followed it so far. */
export function nextInLine({ line }: Task, played: readonly QuoridorAction[]): QuoridorAction | undefined {
  return played.every((action, index) => action === line[index]) ? line[played.length] : undefined;
}
