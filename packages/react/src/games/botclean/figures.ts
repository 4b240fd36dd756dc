import { type BotCleanState, MOVE_LIMIT } from "gridplay/engines/botclean";

/** The three numbers of a game, each under its label's name. */
export function figuresOf(
  state: BotCleanState,
  engine: { score?(state: BotCleanState): number },
): Readonly<Record<"movesLeft" | "cleaned" | "score", number>> {
  return { movesLeft: MOVE_LIMIT - state.moves, cleaned: state.cleaned.length, score: engine.score?.(state) ?? 0 };
}
