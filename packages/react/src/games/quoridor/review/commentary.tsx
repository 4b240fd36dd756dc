import type { ReviewedMove } from "gridplay/engines/quoridor";
import { isFence } from "../hand/hand.ts";
import type { Commentary } from "../view.tsx";

/** The marks of chess notation, which `parseGame` reads too. */
export const SIGNS: Partial<Record<ReviewedMove["verdict"], string>> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** Marks each mistake in the list. On the position after one, it draws the better move and the answer that the reason names. */
export function commentaryOn(moves: readonly ReviewedMove[], verdicts: readonly string[]): Commentary {
  return {
    adviceAt(step, after) {
      const move = moves[step - 1];
      if (!move?.better) return undefined;
      const { better, reason, seat } = move;
      const from = after.last?.from ?? (after.pawns[seat - 1] as string);
      const threats = reason.threat && reason.threat !== better ? [{ at: reason.threat, tone: "bad" as const }] : [];
      return {
        marks: [...threats, { at: better, tone: "good" }],
        arrows: isFence(better) ? [] : [{ from, to: better, tone: "good" }],
      };
    },
    markOf(step) {
      const move = moves[step - 1];
      if (!move?.better) return null;
      const label = verdicts[step - 1];
      const facts = { "data-verdict": move.verdict, "data-sign": SIGNS[move.verdict] };
      // The sheet draws the sign's text, so that a move's own text stays its notation.
      return <span className="gp-sign" role="img" aria-label={label} title={label} {...facts} />;
    },
  };
}
