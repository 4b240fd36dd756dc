"use client";

import type { Engine } from "gridplay/engines";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import { gameOf, type MatchControls } from "../board/match-controls.ts";
import type { UseMatchOptions } from "./options.ts";
import { createRunner } from "./runner.ts";
import type { Config } from "./types.ts";

const NO_RUNNER = { subscribe: () => () => {}, snapshot: () => undefined };

/** `useMatch` for a component that may have no match of its own to run, which it says with no `config`. */
export function useOptionalMatch<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  config: UseMatchOptions<Options, State, Action> | undefined,
): MatchControls<Options, State, Action, Event> | undefined {
  // biome-ignore lint/correctness/useExhaustiveDependencies: only another game needs another runner; the effect passes on the rest
  const runner = useMemo(() => config && createRunner(engine, config as Config), [engine.id, !config]);
  const { subscribe, snapshot } = runner ?? NO_RUNNER;
  const match = useSyncExternalStore<MatchControls | undefined>(subscribe, snapshot, snapshot);
  useEffect(() => {
    if (config && match) runner?.update(engine, config as Config, gameOf(match).latest);
  });
  return match as MatchControls<Options, State, Action, Event> | undefined;
}

/**
 * Runs a match for a component, with a history to step through. Only the bots in `seats` play, and people play the other
 * seats. With no `seed`, a server and the first client render use seed 0, and the match draws its own after hydration.
 */
export function useMatch<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  config: UseMatchOptions<NoInfer<Options>, NoInfer<State>, NoInfer<Action>> = {},
): MatchControls<Options, State, Action, Event> {
  return useOptionalMatch(engine, config) as MatchControls<Options, State, Action, Event>;
}
