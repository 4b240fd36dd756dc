import type { BotCleanMove } from "gridplay/engines/botclean";
import { useEffect, useRef } from "react";
import type { PadMoves } from "../../grid/DirectionPad.tsx";
import { useBoard } from "./context.ts";

export const MOVES: PadMoves<BotCleanMove> = {
  moves: { up: "UP", left: "LEFT", centre: "CLEAN", right: "RIGHT", down: "DOWN" },
  centreKey: "c",
};

/** Plays the user's move. One that comes while the next dirt is on its way is kept, and played when that is there. */
export function useDrive(): (move: BotCleanMove) => void {
  const { state, toAct, canAct, match, playAs, act } = useBoard();
  const waiting = useRef<{ readonly after: number; readonly move: BotCleanMove }[]>([]);

  useEffect(() => {
    if (!canAct) return;
    const next = waiting.current.shift();
    // After an undo or a new game, they were meant for another position.
    if (next?.after === state.moves) act(next.move);
    else waiting.current = [];
  });

  return (move) => {
    const isDirtComing = toAct === "chance" && playAs.length > 0 && match?.playing !== false;
    // The effect may come a frame after the dirt, and a move of that frame must not overtake those that wait.
    const hasQueue = canAct && waiting.current.length > 0;
    if (isDirtComing || hasQueue) waiting.current.push({ after: state.moves + waiting.current.length, move });
    else act(move);
  };
}
