"use client";

import type { Engine } from "gridplay/engines";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import type { MatchControls, UseMatchOptions } from "./controls.ts";
import { isSame } from "./is-same.ts";
import { createRunner } from "./runner.ts";

const SETUP = ["options", "seed", "defaultState", "record"] as const;

function botSeats({ seats }: { readonly seats?: object }): unknown {
  return Object.entries(seats ?? {}).flatMap(([seat, bot]) => (bot ? seat : []));
}

/**
 * Runs a match: people and bots in any seat, paced, with a history to walk.
 * A new value of `options`, `seed`, `defaultState` or `record` starts a new game, unless it is this game's own record.
 */
export function useMatch<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  config: UseMatchOptions<NoInfer<Options>, NoInfer<State>, NoInfer<Action>> = {},
): MatchControls<Options, State, Action, Event> {
  // Keyed on the id, so that an engine made inline, by `createBattle`, restarts nothing.
  // biome-ignore lint/correctness/useExhaustiveDependencies: later options reach the runner through the effect below
  const runner = useMemo(() => createRunner(engine, config), [engine.id]);
  const match = useSyncExternalStore(runner.subscribe, runner.snapshot, runner.snapshot);

  useEffect(() => {
    const before = runner.config;
    runner.config = config;
    const isNewGame = config.record
      ? !isSame(config.record, before.record) && !isSame(config.record, runner.snapshot().record())
      : runner.needsSeed || SETUP.some((name) => !isSame(config[name], before[name]));
    if (isNewGame) runner.open();
    else if (!isSame(botSeats(before), botSeats(config))) runner.refresh();
  });

  return match;
}
