import type { GameRecord, Seat } from "gridplay/engines";
import { type Game, type Line, nextSetup, openGame } from "./game.ts";
import { replayUnder } from "./history.ts";
import { type Standing, standings } from "./standing.ts";
import { HELD, LIVE, type Status } from "./status.ts";
import type { AnyEngine, AnySeats, Config } from "./types.ts";

/** What a runner holds: a game with its side line, and the games that it replaced. The commands and the clock change it. */
export interface GameHistory {
  engine: AnyEngine;
  /** Bots are read from here at each turn, so inline ones restart nothing. */
  config: Config;
  game: Game;
  /** What an undo at the start brings back, the latest first. A stored game stays a record until it is wanted. */
  replaced: readonly (Game | GameRecord)[];
  /** How the game stands to the record that the app last gave or heard of. */
  standing: Standing;
  /** A pause outlasts moves, undos and new games. A side line has its own. */
  isPaused: boolean;
  /** To be called after any change. */
  readonly publish: () => void;
}

/** The game that a hook's options name, with those that it replaced. */
export function openHistory(
  engine: AnyEngine,
  config: Config,
  standInSeed?: number,
): Pick<GameHistory, "game" | "replaced" | "standing"> {
  return {
    game: openGame(engine, config, standInSeed),
    replaced: config.previousRecords ?? [],
    standing: config.record ? "same" : "replacement",
  };
}

export const shownLine = ({ game }: GameHistory): Line => game.sideLine ?? game;
export const seatsOn = ({ config }: GameHistory, line: Line): AnySeats | undefined => line.seats ?? config.seats;
export const toActOn = ({ match }: Line): Seat | "chance" | null =>
  match.outcome ? null : match.engine.toAct(match.state);
export const hasMovesAhead = ({ match }: Line): boolean => match.step < match.length;

export function isPerson(history: GameHistory, line: Line, seat: unknown): boolean {
  return typeof seat === "number" && !seatsOn(history, line)?.[seat];
}

export function setPaused(history: GameHistory, isPaused: boolean): void {
  (history.game.sideLine ?? history).isPaused = isPaused;
}

/** Only another set-up ends a failure. */
export function setStatus(line: Line, status: Status): void {
  if (line.status.is !== "failed") line.status = status;
}

/** After a change of the line on show. The app hears of it only if that line is the game. */
export function report(history: GameHistory): void {
  const { match, latest, status, sideLine } = history.game;
  // A move can come before the first effect, which must not then start the game anew.
  history.game.hasStandInSeed = false;
  if (sideLine || status.is === "failed" || !history.config.onChange) return;
  const record = match.record(latest);
  standings.set(record, history.standing);
  history.standing = "same";
  history.config.onChange(record, match.stateAt(latest));
}

/** Shows a step. One before the latest changes nothing, and one after it redoes the moves that were undone. */
export function show(history: GameHistory, step: number, status?: Status): void {
  const line = shownLine(history);
  line.match.seek(step);
  const redoes = line.match.step > line.latest;
  if (redoes) line.latest = line.match.step;
  setStatus(line, status ?? (hasMovesAhead(line) ? HELD : LIVE));
  history.publish();
  if (redoes) report(history);
}

/** Plays the game again under the history's engine, or starts a new one if that refuses a move. */
export function handOverToEngine(history: GameHistory): void {
  const { engine, game, config } = history;
  const { match, setup, sideLine } = game;
  const copy = replayUnder(engine, match, setup);
  if (!copy) {
    history.game = openGame(engine, nextSetup(game, config));
    history.standing = "replacement";
    return;
  }
  const lineCopy = sideLine && replayUnder(engine, sideLine.match, setup);
  game.match = copy;
  if (lineCopy) sideLine.match = lineCopy;
  else game.sideLine = undefined;
}
