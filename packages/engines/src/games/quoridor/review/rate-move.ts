import type { QuoridorAction } from "../types.ts";
import type { Opinion } from "./opinion.ts";
import { describeMove, findFault } from "./reasons.ts";
import type { ReviewedMove } from "./types.ts";

/** The chances that a move must give away to get each verdict, worst first. */
const FAULTS = [
  ["blunder", 0.35],
  ["mistake", 0.2],
  ["inaccuracy", 0.12],
] as const;

// With so little left to give away any move would pass for a good one.
const LOST = 0.05;

/** Rates the move that leads from one position to the next. */
export function rateMove(step: number, from: Opinion, to: Opinion): ReviewedMove {
  const action = to.state.last?.action as QuoridorAction;
  const best = from.line[0] as QuoridorAction;
  const move = { step, seat: from.state.turn, action, best, before: from.chances, after: 1 - to.chances };
  const isBest = action === best || to.state.winner !== null;
  const fault = isBest ? undefined : FAULTS.find(([, loss]) => move.before - move.after >= loss)?.[0];
  if (fault) return { ...move, verdict: fault, better: best, reason: findFault(from.state, action, best, to.line) };
  const verdict = isBest ? "best" : move.after < LOST ? "lost" : "good";
  return { ...move, verdict, better: null, reason: describeMove(from.state, action) };
}
