import { SANTA, STUDENTS } from "gridplay/engines/santa";
import { createContext, type ReactElement, type ReactNode, useMemo, useState } from "react";
import { context, useBoard } from "./context.ts";

/** Shows Santa's view. Undefined unless it is being kept back. */
export const RevealContext = createContext<(() => void) | undefined>(undefined);

interface HandOverProps {
  /** False if the app says whose view is shown. */
  readonly isWanted: boolean;
  readonly children: ReactNode;
}

/**
 * Where two people share a screen, the parts inside keep the students' view until Santa asks for his.
 * The way back needs no such step, since the students' view has no secret.
 */
export function HandOver({ isWanted, children }: HandOverProps): ReactElement {
  const board = useBoard();
  const { state, engine, toAct, playAs } = board;
  const isSecret = isWanted && toAct === SANTA && playAs.includes(SANTA) && playAs.includes(STUDENTS);
  const [revealedTurn, setRevealedTurn] = useState<number>();
  if (!isSecret && revealedTurn !== undefined) setRevealedTurn(undefined);
  const isKeptBack = isSecret && revealedTurn !== state.turn;
  const publicView = useMemo(() => (isKeptBack ? engine.view(state, STUDENTS) : state), [isKeptBack, engine, state]);
  const shown = isKeptBack
    ? {
        ...board,
        state: publicView,
        viewer: STUDENTS,
        canAct: false,
        act: () => false,
        why: undefined,
        annotations: [],
      }
    : board;

  return (
    <context.Provider value={shown}>
      <RevealContext.Provider value={isKeptBack ? () => setRevealedTurn(state.turn) : undefined}>
        {children}
      </RevealContext.Provider>
    </context.Provider>
  );
}
