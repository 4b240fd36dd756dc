"use client";

import { useMemo, useSyncExternalStore } from "react";
import { GameStore, type SavedGame } from "./saved-game.ts";

/**
 * Keeps a game in `localStorage` under `key`. Spread what it returns on a board, or into the options of `useMatch`.
 * Each tab follows the others' moves. A tab that has fallen behind drops its own move, and shows the newer game.
 * A save that cannot be opened stays until the first move of a new game, and then moves to `<key>:damaged:1`, `:2` and so on.
 */
export function useSavedGame<Options = never, Action = never, State = never>(
  key: string,
): SavedGame<Options, Action, State> {
  const { subscribe, snapshot, serverSnapshot } = useMemo(() => new GameStore(key), [key]);
  return useSyncExternalStore(subscribe, snapshot, serverSnapshot) as SavedGame<Options, Action, State>;
}
