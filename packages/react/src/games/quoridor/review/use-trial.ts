import type { Seat } from "gridplay/engines";
import type { QuoridorAction, ReviewedMove } from "gridplay/engines/quoridor";
import { rateTry } from "#engines";
import { useAnswer } from "../../../board/use-answer.ts";
import { useSteady } from "../../../board/use-steady.ts";
import type { QuoridorMatch } from "../context.ts";
import type { Thinking } from "./use-review.ts";

/** A side line of the reviewed game, as the review sees it. */
export interface Trial {
  /** The step at which it leaves the game. */
  readonly from: number;
  readonly seat: Seat;
  /** The line's first move, once it is made. */
  readonly tried: QuoridorAction | undefined;
  /** What the search makes of that move. */
  readonly rating: ReviewedMove | undefined;
}

/** Rates the first move of the match's side line, if it has one. */
export function useTrial(match: QuoridorMatch, moves: readonly ReviewedMove[], thinking: Thinking): Trial | undefined {
  const from = match.sideLine?.from ?? 0;
  const start = match.sideLine && match.stateAt(from);
  const tried = start && match.latest > from ? match.moveAt(from + 1)?.action : undefined;
  const question = useSteady(
    start && tried ? { state: start, action: tried, step: from + 1, played: moves[from] } : undefined,
  );
  const { answer: rating } = useAnswer(question, (asked, { signal }) => rateTry(asked, { ...thinking, signal }));
  return start ? { from, seat: start.turn, tried, rating } : undefined;
}
