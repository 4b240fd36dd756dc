import { createMatch, type Engine, type Match, type MatchSetup, type Stop, stopForLimit } from "gridplay/engines";
import { playAutomatically } from "./autoplay.ts";
import type { MatchControls, UseMatchOptions } from "./controls.ts";

const DEFAULT_DELAY_MS = 500;

/** A match with a clock: it paces bots and chance, outside React. Creating one starts nothing. */
export interface Runner<Options, State, Action, Event> {
  /** The hook's latest options. Bots are read from here at each turn, so inline ones restart nothing. */
  config: UseMatchOptions<Options, State, Action>;
  /** Whether the game is still on the stand-in seed of the first render. */
  needsSeed?: boolean;
  /** The clock runs while there is a subscriber. */
  subscribe(listener: () => void): () => void;
  snapshot(): MatchControls<Options, State, Action, Event>;
  /** Opens the set-up in `config`, and keeps what is wrong with it as the match's `error`. */
  open(fallbackSeed?: number): void;
  /** Takes note of changed seats. */
  refresh(): void;
}

export function createRunner<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  config: UseMatchOptions<Options, State, Action>,
): Runner<Options, State, Action, Event> {
  const listeners = new Set<() => void>();
  let store: Match<Options, State, Action, Event>;
  let setup: MatchSetup<Options, State, Action>;
  let snapshot: MatchControls<Options, State, Action, Event> | undefined;
  let error: Error | null = null;
  let stop: Stop | null = null;
  let pending: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let speed = 1;
  let paused = config.autoPlay === false;
  // Looking at the history holds the match too, but unlike a pause that ends when a person moves.
  let held = false;
  let movesWithoutPerson = 0;

  const isPerson = (seat: unknown): boolean => typeof seat === "number" && !runner.config.seats?.[seat];
  const personToAct = (): boolean => isPerson(engine.toAct(store.state));
  const hasAhead = (): boolean => store.step < store.length;
  const isPlaying = (): boolean => !(paused || held || stop || error) && (hasAhead() || !engine.outcome(store.state));

  function changed(report?: boolean, once?: boolean): void {
    // A move can come before the first effect, which must not then start the game anew.
    if (report || once) runner.needsSeed = false;
    clearTimeout(timer);
    pending?.abort();
    const isAutomatic = hasAhead() || !(personToAct() || engine.outcome(store.state) || error);
    if (listeners.size && isAutomatic && (once || isPlaying())) {
      pending = new AbortController();
      timer = setTimeout(advance, once ? 0 : (runner.config.delayMs ?? DEFAULT_DELAY_MS) / speed, pending.signal);
    }
    snapshot = undefined;
    for (const listener of listeners) listener();
    if (report && !error) runner.config.onChange?.(store.record(), store.state);
  }

  function advance(signal: AbortSignal): void {
    if (hasAhead()) {
      store.redo();
      changed();
    } else if (engine.stepLimit && movesWithoutPerson++ >= engine.stepLimit) {
      stop = stopForLimit(engine.stepLimit);
      movesWithoutPerson = 0;
      changed();
    } else {
      playAutomatically(store, runner.config.seats, signal, (stopped) => {
        stop = stopped ?? null;
        changed(!stop);
      });
    }
  }

  function goTo(step: number, report?: boolean): void {
    store.seek(step);
    held = hasAhead();
    stop = null;
    changed(report);
  }

  function begin(next: MatchSetup<Options, State, Action>): void {
    store = createMatch(engine, next);
    error = stop = null;
    movesWithoutPerson = 0;
    held = false;
  }

  /** The step of a person's nearest decision in that direction, or the history's end. */
  function decision(direction: 1 | -1): number {
    let step = store.step + direction;
    while (step >= 0 && step < store.length && !isPerson(store.moveAt(step + 1)?.seat)) step += direction;
    return step;
  }

  const canUndo = (): boolean => store.step > 0 && !(personToAct() && decision(-1) < 0);

  function resume(report?: boolean): void {
    paused = held = false;
    stop = null;
    changed(report);
  }

  const commands: Pick<
    MatchControls<Options, State, Action, Event>,
    "play" | "undo" | "redo" | "seek" | "stepForward" | "playOn" | "pause" | "resume" | "setSpeed" | "restart"
  > = {
    play(action) {
      const result = store.play(action);
      if (result.ok) {
        movesWithoutPerson = 0;
        goTo(store.step, true);
      }
      return result;
    },
    undo() {
      if (canUndo()) goTo(decision(-1) < 0 ? store.step - 1 : decision(-1), true);
    },
    redo() {
      if (hasAhead()) goTo(personToAct() ? decision(1) : store.step + 1, true);
    },
    seek: (step) => goTo(step),
    stepForward() {
      const wasAhead = hasAhead();
      store.redo();
      held = true;
      stop = null;
      changed(false, !wasAhead);
    },
    playOn() {
      store.truncate();
      resume(true);
    },
    pause() {
      paused = true;
      changed();
    },
    resume: () => resume(),
    setSpeed(next) {
      speed = next;
      changed();
    },
    restart(next) {
      // A record's options hold the set-up that was drawn, so the page's own come first: they draw another.
      const stored = store.record(0);
      const { options = stored.options, defaultState = stored.start, seed } = runner.config;
      begin(next ?? (setup.record ? { options, defaultState, seed } : setup));
      setup = next ?? setup;
      changed(true);
    },
  };

  const runner: Runner<Options, State, Action, Event> = {
    config,
    subscribe(listener) {
      listeners.add(listener);
      changed();
      return () => {
        listeners.delete(listener);
        changed();
      };
    },
    snapshot() {
      const { state, step, length, record, stateAt, moveAt, eventAt, eventCountAt } = store;
      snapshot ??= {
        ...commands,
        engine,
        state,
        step,
        length,
        record,
        stateAt,
        moveAt,
        eventAt,
        eventCountAt,
        isPerson,
        speed,
        stop,
        error,
        get events() {
          return store.events;
        },
        toAct: engine.toAct(state),
        outcome: engine.outcome(state),
        playing: isPlaying(),
        canUndo: canUndo(),
      };
      return snapshot;
    },
    open(fallbackSeed) {
      setup = runner.config;
      runner.needsSeed = fallbackSeed === 0 && setup.seed === undefined;
      try {
        begin({ ...setup, seed: setup.seed ?? fallbackSeed });
      } catch (thrown) {
        begin({ seed: 0 });
        error = thrown as Error;
      }
      goTo(runner.config.defaultStep ?? store.length);
    },
    refresh: changed,
  };
  // The server and the first client render must agree, so a match with no seed starts on 0.
  runner.open(0);
  return runner;
}
