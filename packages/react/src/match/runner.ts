import type { MatchControls } from "../board/match-controls.ts";
import { isSame } from "../picture/is-same.ts";
import { Clock, isPlaying } from "./clock.ts";
import { canUndo, historyCommands } from "./commands.ts";
import { openGame } from "./game.ts";
import {
  type GameHistory,
  handOverToEngine,
  hasMovesAhead,
  openHistory,
  seatsOf,
  setPaused,
  setStatus,
  show,
  shownLine,
} from "./game-history.ts";
import { stepOfRecord } from "./history.ts";
import { read, toActOn } from "./reading.ts";
import { HELD, LIVE } from "./status.ts";
import type { AnyEngine, AnySeats, Config } from "./types.ts";

const DEFAULT_DELAY_MS = 500;
// The server and the first client render must agree, so a match with no seed starts on this one.
const STAND_IN_SEED = 0;
const SETUP = ["options", "seed", "defaultState", "actions", "record"] as const;

function seatsWithBots({ seats }: Config): string[] {
  return Object.entries(seats ?? {}).flatMap(([seat, bot]) => (bot ? seat : []));
}

function hasSameMembers(one: object, other: object): boolean {
  return Object.keys({ ...one, ...other }).every((name) => Reflect.get(one, name) === Reflect.get(other, name));
}

/** A history and its clock, as a store for React: options come in and snapshots go out. The clock runs while it has a subscriber. */
export class Runner {
  readonly #listeners = new Set<() => void>();
  readonly #history: GameHistory;
  readonly #clock: Clock;
  readonly #historyCommands: ReturnType<typeof historyCommands>;
  #snapshot: MatchControls | undefined;

  constructor(engine: AnyEngine, config: Config) {
    this.#history = {
      ...openHistory(engine, config, STAND_IN_SEED),
      engine,
      config,
      isPaused: config.autoPlay === false,
      publish: () => this.#publish(),
    };
    this.#historyCommands = historyCommands(this.#history);
    this.#clock = new Clock(this.#history);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#publish();
    return () => {
      this.#listeners.delete(listener);
      this.#publish();
    };
  };

  readonly snapshot = (): MatchControls => {
    this.#snapshot ??= this.#takeSnapshot();
    return this.#snapshot;
  };

  /** Takes in what a render brought. `drawnLatest` is how far the game was that it drew: a quick bot may have moved since. */
  update(engine: AnyEngine, config: Config, drawnLatest: number): void {
    const history = this.#history;
    const before = history.config;
    const isNewEngine = !hasSameMembers(engine, history.engine);
    history.engine = engine;
    history.config = config;
    if (config.record) {
      if (!isSame(config.record, before.record)) this.#receiveRecord(drawnLatest);
    } else if (history.game.hasStandInSeed || SETUP.some((name) => !isSame(config[name], before[name]))) this.#reopen();
    if (isNewEngine && history.game.match.engine !== engine) this.#receiveEngine();
    const hasOtherSeats = !isSame(seatsWithBots(before), seatsWithBots(config));
    if (hasOtherSeats || config.saveProblem !== before.saveProblem) this.#publish();
  }

  #reopen(): void {
    const history = this.#history;
    Object.assign(history, openHistory(history.engine, history.config));
    this.#publish();
  }

  /** A record of this very game is a place in its history, so the moves after it stay. */
  #receiveRecord(drawnLatest: number): void {
    const { game, config } = this.#history;
    const step = game.status.is === "failed" ? undefined : stepOfRecord(game.match, config.record);
    if (step === undefined) {
      this.#reopen();
      return;
    }
    // An app that has been handing records back, and is still going forward, is only late.
    const isLate = game.echoedStep !== undefined && game.echoedStep < step && step < game.latest;
    if (isLate || step === drawnLatest) game.echoedStep = step;
    else {
      game.sideLine = undefined;
      game.latest = step;
      show(this.#history, step);
    }
  }

  /** An engine written inline is new at every render, so a change that shows nothing must cause no render. */
  #receiveEngine(): void {
    const history = this.#history;
    const { game, engine, config } = history;
    const line = shownLine(history);
    if (game.status.is === "failed") {
      if (openGame(engine, config).status.is !== "failed") this.#reopen();
      return;
    }
    const { state, toAct } = this.snapshot();
    handOverToEngine(history);
    if (shownLine(history) !== line || !isSame(line.match.state, state) || toActOn(line) !== toAct) this.#publish();
  }

  #scheduleMove(delayMs: number): void {
    if (this.#listeners.size > 0) this.#clock.schedule(delayMs);
  }

  /** After any change: drops the move that was on its way, starts the next, and tells the subscribers. */
  #publish(): void {
    this.#clock.cancel();
    if (isPlaying(this.#history)) this.#scheduleMove(this.#history.config.delayMs ?? DEFAULT_DELAY_MS);
    this.#snapshot = undefined;
    for (const listener of this.#listeners) listener();
  }

  readonly #clockCommands = {
    stepForward: () => {
      const line = shownLine(this.#history);
      const isRecorded = hasMovesAhead(line);
      this.#history.game.hasStandInSeed = false;
      show(this.#history, line.match.step + 1, HELD);
      if (!isRecorded) this.#scheduleMove(0);
    },
    pause: () => {
      setPaused(this.#history, true);
      this.#publish();
    },
    resume: () => {
      setPaused(this.#history, false);
      setStatus(shownLine(this.#history), LIVE);
      this.#publish();
    },
    playToEnd: () => {
      setPaused(this.#history, false);
      this.#clock.rushing = shownLine(this.#history);
      show(this.#history, this.#clock.rushing.match.length, LIVE);
    },
    setSpeed: (speed) => {
      this.#clock.speed = speed;
      this.#publish();
    },
  } satisfies Partial<MatchControls>;

  #takeSnapshot(): MatchControls {
    const history = this.#history;
    const { sideLine } = history.game;
    const { status } = shownLine(history);
    const engine = (): AnyEngine => history.engine;
    const seats = (): AnySeats | undefined => seatsOf(history);
    const game = sideLine && read(history.game, () => history.config.seats, engine);
    // Assigned to, since a spread would copy the events at every move.
    return Object.assign(read(shownLine(history), seats, engine), this.#historyCommands, {
      ...this.#clockCommands,
      sideLine: game ? { from: sideLine.from, hasOwnSeats: !!sideLine.seats, game } : null,
      saveProblem: history.config.saveProblem,
      playing: isPlaying(history),
      speed: this.#clock.speed,
      canUndo: canUndo(history),
      stop: status.is === "stopped" ? status.stop : null,
      error: status.is === "failed" ? status.error : null,
    });
  }
}
