import { SANTA, STUDENTS } from "gridplay/engines/santa";
import { useMemo, useState } from "react";
import { useBoard } from "./context.ts";

interface HandOver {
  /** The game as the parts are to see it. */
  readonly board: ReturnType<typeof useBoard>;
  /** Shows Santa's view. Undefined unless it is being kept back. */
  readonly reveal: (() => void) | undefined;
}

/**
 * Where two people share a screen, keeps the students' view until Santa asks for his. The way back needs no such step,
 * since the students' view has no secret. `isWanted` is false if the app says whose view is shown.
 */
export function useHandOver(isWanted: boolean): HandOver {
  const board = useBoard();
  const { state, engine, toAct, playAs } = board;
  const isSecret = isWanted && toAct === SANTA && playAs.includes(SANTA) && playAs.includes(STUDENTS);
  const [revealedTurn, setRevealedTurn] = useState<number>();
  if (!isSecret && revealedTurn !== undefined) setRevealedTurn(undefined);
  const isKeptBack = isSecret && revealedTurn !== state.turn;
  const publicView = useMemo(() => isKeptBack && engine.view(state, STUDENTS), [isKeptBack, engine, state]);
  if (!publicView) return { board, reveal: undefined };
  const watching = { viewer: STUDENTS, canAct: false, act: () => false, why: undefined, annotations: [] };
  return { board: { ...board, ...watching, state: publicView }, reveal: () => setRevealedTurn(state.turn) };
}
