"use client";

import type { Position, SantaState } from "gridplay/engines/santa";
import { type ReactElement, useMemo } from "react";
import { createRootContext, useRootContext } from "../../board/context.ts";
import { context } from "./context.ts";
import type { SantaMapProps } from "./props.ts";
import { useHandOver } from "./use-hand-over.ts";
import { type BoardWindow, useWindow } from "./use-window.ts";

type ViewProps = Pick<
  SantaMapProps,
  "showCoordinates" | "showRoute" | "windowSize" | "renderPiece" | "viewer" | "children"
>;

/** What Santa's parts share beside the game: how it is shown, and where the user is looking. */
interface View extends Pick<ViewProps, "renderPiece"> {
  readonly hasCoordinates: boolean;
  readonly hasRoute: boolean;
  readonly window: BoardWindow;
  /** Where the play is. */
  readonly focus: Position;
  /** The moves that the user can make now. */
  readonly moves: readonly Position[];
  /** Shows Santa's view, while it is kept back from a shared screen. */
  readonly reveal: (() => void) | undefined;
}

const ViewContext = createRootContext<View>("Santa");

export function useView(): View {
  return useRootContext(ViewContext);
}

/** The user's player who is to move, or else the last move that the viewer saw. */
function focusOf({ players, mover, log, sighting }: SantaState, canAct: boolean): Position {
  const own = players[mover ?? -1]?.position;
  if (canAct && own) return own;
  for (let index = log.length - 1; index >= 0; index--) {
    const event = log[index];
    if (event?.type === "student-move") return event.to;
    if (event?.type === "santa-walk" || event?.type === "santa-ride") {
      const seen = players.at(-1)?.position;
      if (seen) return seen;
    }
  }
  return own ?? sighting?.position ?? [1, 1];
}

export function ViewProvider(props: ViewProps): ReactElement {
  const { showCoordinates: hasCoordinates = true, showRoute: hasRoute = true, renderPiece } = props;
  const { board, reveal } = useHandOver(props.viewer === undefined);
  const { state, canAct, engine } = board;
  const focus = focusOf(state, canAct);
  const window = useWindow(state, focus, props.windowSize);
  const moves = useMemo(() => (canAct ? engine.actions(state) : []), [engine, state, canAct]);
  return (
    <ViewContext.Provider value={{ hasCoordinates, hasRoute, renderPiece, window, focus, moves, reveal }}>
      <context.Provider value={board}>{props.children}</context.Provider>
    </ViewContext.Provider>
  );
}
