"use client";

import type { Position } from "gridplay/engines/santa";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { createRootContext, useRootContext } from "../../board/context.ts";
import { context, useBoard } from "./context.ts";
import { COLORS, type SantaLook } from "./picture/options.ts";
import type { SceneProps } from "./picture/Scene.tsx";
import { survey } from "./picture/survey.ts";
import { latestSquare } from "./picture/window.ts";
import { type HandOver, useHandOver } from "./use-hand-over.ts";
import { type MovableWindow, useWindow } from "./use-window.ts";

interface ViewProps extends SantaLook {
  /** Whether the app says whose view is shown. */
  readonly hasViewer: boolean;
  readonly children: ReactNode;
}

/** What Santa's parts share beside the game: how it is shown, and where the user is looking. */
interface View extends Omit<SantaLook, "windowSize"> {
  readonly window: MovableWindow;
  /** Where the play is. */
  readonly focus: Position;
  /** The moves that the user can make now. */
  readonly moves: readonly Position[];
  /** Undefined unless a shared screen is changing hands. */
  readonly handOver: HandOver | undefined;
}

const ViewContext = createRootContext<View>("Santa");

export function useView(): View {
  return useRootContext(ViewContext);
}

/** All that the board shows, for `Board` to draw and `Save` to keep. */
export function useScene(): SceneProps {
  const { state, outcome, annotations, labels } = useBoard();
  const { window, moves, showCoordinates, showRoute, renderPiece } = useView();
  const spots = survey(state, window, moves, annotations);
  const wordChance = (probability: number): string => labels.chance(probability);
  const look = { colors: COLORS, showCoordinates, showRoute, renderPiece, wordChance };
  return { state, window, spots, annotations, isOver: !!outcome, ...look };
}

export function ViewProvider({ hasViewer, windowSize, children, ...look }: ViewProps): ReactElement {
  const { board, handOver } = useHandOver(!hasViewer);
  const { state, canAct, engine } = board;
  const focus = (canAct && state.players[state.mover ?? -1]?.position) || latestSquare(state);
  const window = useWindow(board, focus, windowSize);
  const moves = useMemo(() => (canAct ? engine.actions(state) : []), [engine, state, canAct]);
  return (
    <ViewContext.Provider value={{ ...look, window, focus, moves, handOver }}>
      <context.Provider value={board}>{children}</context.Provider>
    </ViewContext.Provider>
  );
}
