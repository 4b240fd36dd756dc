"use client";

import { createContext, type ReactElement, type ReactNode, useContext, useMemo, useState } from "react";
import { SlidingPiece } from "../../grid/SlidingPiece.tsx";
import { COLORS } from "../../map/colors.ts";
import type { ExplorerProps } from "../../map/props.ts";
import { ViewProvider } from "../../map/view.tsx";
import type { Tracks } from "../../picture/map/tracks.ts";
import { useBoard } from "./context.ts";
import { PositionAnnouncer } from "./PositionAnnouncer.tsx";
import { ownPiecesOf } from "./picture/own-pieces.tsx";
import type { GathererLook } from "./picture/Picture.tsx";
import { worldScene } from "./picture/world-scene.ts";
import { createSlide } from "./slide.ts";
import { usePainting } from "./use-painting.ts";
import { type Steering, useSteering } from "./use-steering.ts";

interface WorldProps
  extends Pick<ExplorerProps & GathererLook, "showNumbers" | "onPaint" | "onCellClick" | "fileName" | "renderPiece"> {
  readonly tracks: Tracks;
  readonly isPaintable: boolean;
  readonly children: ReactNode;
}

/** What the gatherer's parts share beside the grid's view. */
interface World {
  readonly board: ReturnType<typeof useBoard>;
  readonly steering: Steering;
}

const WorldContext = createContext<World | undefined>(undefined);

/** Undefined under a `grid` of an app's own numbers, where the parts that need a game are empty. */
export function useWorld(): World | undefined {
  return useContext(WorldContext);
}

/** Puts the world on a grid that can be explored. */
export function WorldProvider({ isPaintable, onPaint, children, ...props }: WorldProps): ReactElement {
  const board = useBoard();
  const { state, labels, hasControls, annotations: given } = board;
  const scene = useMemo(() => worldScene(state, labels, COLORS), [state, labels]);
  const { renderPiece } = props;
  const ownPieces = useMemo(() => renderPiece && ownPiecesOf(renderPiece, COLORS, SlidingPiece), [renderPiece]);
  const [slide] = useState(createSlide);
  const steering = useSteering();
  const paint = usePainting(isPaintable, onPaint);
  const picked = steering.isPicked ? steering.gatherer : undefined;
  // The list is new at each render, and holds at most a bot's annotations and the app's.
  const [first, second] = given;
  const annotations = useMemo(
    () => [first, second, picked && { marks: [{ at: picked }] }].filter((each) => !!each),
    [first, second, picked],
  );

  return (
    <WorldContext.Provider value={{ board, steering }}>
      <ViewProvider
        {...props}
        {...{ scene, annotations, labels, hasControls, ownPieces, slide }}
        onPaint={paint}
        followed={state.gatherers.length === 1 ? steering.gatherer : picked}
        steerer={steering.isOn ? steering : undefined}
      >
        {children}
      </ViewProvider>
      <PositionAnnouncer steering={steering} />
    </WorldContext.Provider>
  );
}
