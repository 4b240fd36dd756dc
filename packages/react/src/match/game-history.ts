import type { ApplyResult, Outcome } from "gridplay/engines";
import { fork, type Game, type Line, nextSetup, openGame, startGame } from "./game.ts";
import { nearestDecision, replayUnder } from "./history.ts";
import { toActOn } from "./reading.ts";
import { ReplacedGames } from "./replaced-games.ts";
import { type Standing, standings } from "./standing.ts";
import { HELD, LIVE, type Status } from "./status.ts";
import type { AnyEngine, AnySeats, Config, Setup } from "./types.ts";

// The server and the first client render must agree, so a match with no seed starts on this one.
const STAND_IN_SEED = 0;

/** A game with its side line and the games that it replaced, and the commands that walk and change them. It keeps no time. */
export class GameHistory {
  engine: AnyEngine;
  /** Bots are read from here at each turn, so inline ones restart nothing. */
  config: Config;
  game: Game;
  /** To be called after any change. */
  readonly publish: () => void;
  #replaced: ReplacedGames;
  #isPaused: boolean;
  /** How the game stands to the record that the app last gave or heard of. */
  #standing: Standing;

  constructor(engine: AnyEngine, config: Config, publish: () => void) {
    this.engine = engine;
    this.config = config;
    this.publish = publish;
    this.game = openGame(engine, config, STAND_IN_SEED);
    this.#replaced = new ReplacedGames(config.previousRecords);
    this.#isPaused = config.autoPlay === false;
    this.#standing = config.record ? "same" : "replacement";
  }

  /** The line on show. */
  get line(): Line {
    return this.game.sideLine ?? this.game;
  }

  get seats(): AnySeats | undefined {
    return this.game.sideLine?.seats ?? this.config.seats;
  }

  get isPaused(): boolean {
    return this.game.sideLine?.isPaused ?? this.#isPaused;
  }

  set isPaused(isPaused: boolean) {
    if (this.game.sideLine) this.game.sideLine.isPaused = isPaused;
    else this.#isPaused = isPaused;
  }

  get isPersonToAct(): boolean {
    return this.#isPerson(toActOn(this.line));
  }

  get hasMovesAhead(): boolean {
    return this.line.match.step < this.line.match.length;
  }

  get canGoOn(): boolean {
    return this.hasMovesAhead || !this.line.match.outcome;
  }

  get canUndo(): boolean {
    if (this.game.sideLine) return this.#undoStep() !== undefined;
    // Asked at every move, so a battle, in which no person ever decides, must not be searched to its start.
    return !this.#replaced.isEmpty || (this.#awaitsPerson() ? this.#undoStep() !== undefined : this.game.latest > 0);
  }

  /** Only another set-up ends a failure. */
  setStatus(status: Status): void {
    if (this.line.status.is !== "failed") this.line.status = status;
  }

  /** After a change of the line on show. The app hears of it only if that line is the game. */
  report(): void {
    const { match, latest, status, sideLine } = this.game;
    // A move can come before the first effect, which must not then start the game anew.
    this.game.hasStandInSeed = false;
    if (sideLine || status.is === "failed" || !this.config.onChange) return;
    const record = match.record(latest);
    standings.set(record, this.#standing);
    this.#standing = "same";
    this.config.onChange(record, match.stateAt(latest));
  }

  /** Shows a step. One before the latest changes nothing, and one after it redoes the moves that were undone. */
  show(step: number, status?: Status): void {
    const { line } = this;
    line.match.seek(step);
    const redoes = line.match.step > line.latest;
    if (redoes) line.latest = line.match.step;
    this.setStatus(status ?? (this.hasMovesAhead ? HELD : LIVE));
    this.publish();
    if (redoes) this.report();
  }

  /** Opens the game that `config` names. */
  reopen(): void {
    this.game = openGame(this.engine, this.config);
    this.#replaced = new ReplacedGames(this.config.previousRecords);
    this.#standing = this.config.record ? "same" : "replacement";
    this.publish();
  }

  /** Plays the game again under `engine`, or starts a new one if that refuses a move. */
  handOverToEngine(): void {
    const { match, setup, sideLine } = this.game;
    const copy = replayUnder(this.engine, match, setup);
    if (!copy) {
      this.game = openGame(this.engine, nextSetup(this.game, this.config));
      this.#standing = "replacement";
      return;
    }
    const lineCopy = sideLine && replayUnder(this.engine, sideLine.match, setup);
    this.game.match = copy;
    if (lineCopy) sideLine.match = lineCopy;
    else this.game.sideLine = undefined;
  }

  play(action: unknown): ApplyResult<unknown, unknown> {
    const { match, latest, sideLine } = this.game;
    const isAside = !sideLine && match.step < latest;
    if (isAside) this.fork(match.step);
    const { line } = this;
    const result = line.match.play(action);
    if (result.ok) {
      if (sideLine) sideLine.from = Math.min(sideLine.from, line.match.step - 1);
      line.automaticMoves = 0;
      this.#playTo(line.match.step);
    } else if (isAside) this.game.sideLine = undefined;
    return result;
  }

  restart(setup?: Setup): void {
    const before = this.game;
    // A record that could not be opened may yet be mended, so only the new game's first move replaces it.
    const leavesFailure = !setup && before.status.is === "failed";
    this.game = (leavesFailure ? openGame : startGame)(this.engine, setup ?? nextSetup(before, this.config));
    if (setup?.defaultState !== undefined) this.game.origin = before.origin ?? before;
    // New game pressed twice must not bury the game before the first, though a bot or chance has opened in between.
    const wasPlayed = before.match.length > (this.#replaced.isEmpty ? 0 : before.automaticMoves);
    const wasMade = before.origin || before.setup.record;
    if (setup || wasPlayed || wasMade || before.match.outcome) this.#keep(before);
    this.publish();
    if (!leavesFailure) this.report();
  }

  end(outcome: Required<Outcome>): void {
    this.game.match.end(outcome);
    this.game.sideLine = undefined;
    this.#playTo(this.game.match.length);
  }

  undo(): void {
    const step = this.#undoStep();
    if (step !== undefined) this.#playTo(step);
    else if (!this.game.sideLine && !this.#replaced.isEmpty) this.#bringBack();
  }

  redo(): void {
    const { match } = this.line;
    if (!this.hasMovesAhead) return;
    this.show(this.isPersonToAct ? nearestDecision(match, match.step, 1, this.#isPerson) : match.step + 1);
  }

  playOn(): void {
    const { match } = this.line;
    const { sideLine } = this.game;
    if (sideLine) sideLine.from = Math.min(sideLine.from, match.step);
    match.truncate();
    this.isPaused = false;
    this.#playTo(match.step);
  }

  /** Opens a side line, in place of any that is open. */
  fork(from: number, seats?: AnySeats): void {
    const line = fork(this.game, from);
    this.game.sideLine = { ...line, from: line.latest, seats, isPaused: this.#isPaused };
  }

  keepLine(): void {
    const { sideLine } = this.game;
    // A line with no move of its own would only cut the game short.
    if (!sideLine || sideLine.latest <= sideLine.from) return;
    this.#keep(this.game);
    this.game = { ...this.game, match: sideLine.match, automaticMoves: 0, echoedStep: undefined };
    this.#playTo(sideLine.latest);
  }

  backToGame(): void {
    const { match, latest, sideLine } = this.game;
    this.game.sideLine = undefined;
    this.show(sideLine || match.step < latest ? latest : match.length);
  }

  readonly #isPerson = (seat: unknown): boolean => typeof seat === "number" && !this.seats?.[seat];

  /** Whether a person is to act where play has reached, whichever step is on show. */
  #awaitsPerson(): boolean {
    const { match, latest } = this.line;
    if (match.step === latest) return this.isPersonToAct;
    return this.#isPerson(match.moveAt(latest + 1)?.seat ?? this.engine.toAct(match.stateAt(latest)));
  }

  /** Whether the app has put this game in a stored one's place, and only bots and chance have moved in it since. */
  #isUntouchedSuccessor(): boolean {
    const { setup, match, automaticMoves, sideLine } = this.game;
    return !sideLine && !this.#replaced.isEmpty && setup.record?.actions.length === 0 && automaticMoves >= match.length;
  }

  /** Where an undo leads, if the line has anything to take back. */
  #undoStep(): number | undefined {
    const { match, latest } = this.line;
    if (this.#isUntouchedSuccessor()) return undefined;
    const decision = nearestDecision(match, latest, -1, this.#isPerson);
    const step = decision >= 0 || this.#awaitsPerson() ? decision : latest - 1;
    return step >= (this.game.sideLine?.from ?? 0) ? step : undefined;
  }

  /** Makes a step the one that play has reached. */
  #playTo(step: number): void {
    this.line.latest = step;
    this.show(step);
    this.report();
  }

  #keep(game: Game): void {
    this.#replaced.keep(game);
    this.#standing = "replacement";
  }

  #bringBack(): void {
    this.game = this.#replaced.take(this.engine) ?? this.game;
    this.#standing = "brought-back";
    if (this.game.match.engine !== this.engine) this.handOverToEngine();
    this.#playTo(this.game.latest);
  }
}
