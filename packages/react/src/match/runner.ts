import type { MatchControls } from "../board/match-controls.ts";
import { isSame } from "../picture/is-same.ts";
import { createClock, isPlaying } from "./clock.ts";
import { canUndo, historyCommands } from "./commands.ts";
import { openGame } from "./game.ts";
import {
  type GameHistory,
  handOverToEngine,
  hasMovesAhead,
  openHistory,
  setPaused,
  setStatus,
  show,
  shownLine,
  toActOn,
} from "./game-history.ts";
import { stepOfRecord } from "./history.ts";
import { read } from "./reading.ts";
import { HELD, LIVE } from "./status.ts";
import type { AnyEngine, Config } from "./types.ts";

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
export interface Runner {
  subscribe(listener: () => void): () => void;
  snapshot(): MatchControls;
  /** Takes in what a render brought. `drawnLatest` is how far the game was that it drew: a quick bot may have moved since. */
  update(engine: AnyEngine, config: Config, drawnLatest: number): void;
}

export function createRunner(engine: AnyEngine, config: Config): Runner {
  const listeners = new Set<() => void>();
  const isPaused = config.autoPlay === false;
  const history: GameHistory = { ...openHistory(engine, config, STAND_IN_SEED), engine, config, isPaused, publish };
  const clock = createClock(history);
  let current: MatchControls | undefined;

  function scheduleMove(delayMs: number): void {
    if (listeners.size > 0) clock.schedule(delayMs);
  }

  /** After any change: drops the move that was on its way, starts the next, and tells the subscribers. */
  function publish(): void {
    clock.cancel();
    if (isPlaying(history)) scheduleMove(history.config.delayMs ?? DEFAULT_DELAY_MS);
    current = undefined;
    for (const listener of listeners) listener();
  }

  const commands = {
    ...historyCommands(history),
    stepForward() {
      const line = shownLine(history);
      const isRecorded = hasMovesAhead(line);
      history.game.hasStandInSeed = false;
      show(history, line.match.step + 1, HELD);
      if (!isRecorded) scheduleMove(0);
    },
    pause() {
      setPaused(history, true);
      publish();
    },
    resume() {
      setPaused(history, false);
      setStatus(shownLine(history), LIVE);
      publish();
    },
    playToEnd() {
      setPaused(history, false);
      clock.rushing = shownLine(history);
      show(history, clock.rushing.match.length, LIVE);
    },
    setSpeed(speed: number) {
      clock.speed = speed;
      publish();
    },
  };

  function snapshot(): MatchControls {
    const { game } = history;
    const { sideLine } = game;
    const line = shownLine(history);
    const { status } = line;
    // Assigned to, since a spread would copy the events at every move.
    current ??= Object.assign(read(history, line), commands, {
      sideLine: sideLine ? { from: sideLine.from, hasOwnSeats: !!sideLine.seats, game: read(history, game) } : null,
      saveProblem: history.config.saveProblem,
      playing: isPlaying(history),
      speed: clock.speed,
      canUndo: canUndo(history),
      stop: status.is === "stopped" ? status.stop : null,
      error: status.is === "failed" ? status.error : null,
    });
    return current;
  }

  function reopen(): void {
    Object.assign(history, openHistory(history.engine, history.config));
    publish();
  }

  /** A record of this very game is a place in its history, so the moves after it stay. */
  function receiveRecord(drawnLatest: number): void {
    const { game } = history;
    const step = game.status.is === "failed" ? undefined : stepOfRecord(game.match, history.config.record);
    if (step === undefined) {
      reopen();
      return;
    }
    // An app that has been handing records back, and is still going forward, is only late.
    const isLate = game.echoedStep !== undefined && game.echoedStep < step && step < game.latest;
    if (isLate || step === drawnLatest) game.echoedStep = step;
    else {
      game.sideLine = undefined;
      game.latest = step;
      show(history, step);
    }
  }

  /** An engine written inline is new at every render, so a change that shows nothing must cause no render. */
  function receiveEngine(): void {
    if (history.game.status.is === "failed") {
      if (openGame(history.engine, history.config).status.is !== "failed") reopen();
      return;
    }
    const line = shownLine(history);
    const { state, toAct } = snapshot();
    handOverToEngine(history);
    if (shownLine(history) !== line || !isSame(line.match.state, state) || toActOn(line) !== toAct) publish();
  }

  return {
    snapshot,
    subscribe(listener) {
      listeners.add(listener);
      publish();
      return () => {
        listeners.delete(listener);
        publish();
      };
    },
    update(engine, config, drawnLatest) {
      const before = history.config;
      const isNewEngine = !hasSameMembers(engine, history.engine);
      history.engine = engine;
      history.config = config;
      if (config.record) {
        if (!isSame(config.record, before.record)) receiveRecord(drawnLatest);
      } else if (history.game.hasStandInSeed || SETUP.some((name) => !isSame(config[name], before[name]))) reopen();
      if (isNewEngine && history.game.match.engine !== engine) receiveEngine();
      const hasOtherSeats = !isSame(seatsWithBots(before), seatsWithBots(config));
      if (hasOtherSeats || config.saveProblem !== before.saveProblem) publish();
    },
  };
}
