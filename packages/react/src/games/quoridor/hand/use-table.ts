import { pawnMoves } from "gridplay/engines/quoridor";
import { useMemo } from "react";
import { useBoard } from "../context.ts";
import { useView } from "../view.tsx";
import type { Table } from "./read-tap.ts";

/** What a pointer's meaning depends on. */
export function useTable(): Table {
  const { state, canAct, engine } = useBoard();
  const { layout, held } = useView();
  const rules = useMemo(() => {
    // A moving pointer asks of the same few fences again and again, and each answer takes a search.
    const answers = new Map<string, boolean>();
    function isLegal(fence: string): boolean {
      if (!answers.has(fence)) answers.set(fence, engine.apply(state, fence).ok);
      return answers.get(fence) === true;
    }
    return { isLegal, steps: canAct ? pawnMoves(state) : [], hasFences: !!state.wallsLeft[state.turn - 1] };
  }, [state, canAct, engine]);
  return { ...rules, layout, held, pawns: state.pawns, width: state.width, height: state.height };
}
