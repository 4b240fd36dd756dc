import { ensure, ensureInteger, ensureKnownOptions, quote } from "../../../core/contract/checks.ts";
import { checkState } from "../rules/check-state.ts";
import type { QuoridorState } from "../types.ts";
import { deepen, type SearchLimits, type SearchResult } from "./deepen.ts";
import { MAX_PLY } from "./scores.ts";

export const DEFAULT_TIME_MS = 500;

export function checkTime(timeMs: unknown): void {
  const valid = timeMs === undefined || (Number.isFinite(timeMs) && (timeMs as number) >= 0);
  ensure(valid, "bad-options", `timeMs must be a number of milliseconds, not ${quote(timeMs)}.`);
}

/** Checks a user's request, and returns its limits with the default filled in. */
export function checkSearch(state: QuoridorState, limits: SearchLimits): SearchLimits {
  ensureKnownOptions(limits, ["timeMs", "depth", "nodes"]);
  const { timeMs, depth, nodes } = limits;
  checkTime(timeMs);
  if (depth !== undefined) ensureInteger(depth, "depth", 1, MAX_PLY);
  if (nodes !== undefined) ensureInteger(nodes, "nodes", 1, Number.MAX_SAFE_INTEGER);
  checkState(state);
  ensure(state.winner === null, "game-over", "The game is over, so there is no move to search for.");
  return (timeMs ?? depth ?? nodes) === undefined ? { timeMs: DEFAULT_TIME_MS } : limits;
}

/**
 * Finds the best move, on the calling thread. It stops at the first limit that it reaches (500 ms if none is given), or
 * sooner when the game's result is proven. Throws a `GridplayError` if the game is over.
 *
 * Two players get a principal variation search that deepens step by step, and four a max^n search. Once neither of two
 * has a wall, the race is solved exactly. The evaluation's weights come from official self-play on 9 by 9.
 */
export function search(state: QuoridorState, limits: SearchLimits = {}): SearchResult {
  return deepen({ state, limits: checkSearch(state, limits) }).next().value as SearchResult;
}
