import { type Bot, createMatch, type GameKit, type Match } from "gridplay/engines";

/** A match of any game. */
export type AnyMatch = Match<unknown, unknown, unknown, unknown>;

/** A bot of any game. */
export type AnyBot = Bot<unknown, unknown>;

/** How a game begins. */
export interface Opening {
  /** The game's options. */
  readonly options?: object;
  /** A state to start from, such as a Quoridor position. */
  readonly defaultState?: unknown;
  /** Actions that are played first, such as a Quoridor opening. */
  readonly actions?: readonly unknown[];
}

/** Starts a match and plays its opening. */
export function openGame(kit: GameKit, { options, defaultState, actions }: Opening, seed?: number): AnyMatch {
  return createMatch(kit.engine, { options, defaultState, actions, seed });
}
