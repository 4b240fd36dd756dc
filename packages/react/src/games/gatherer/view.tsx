"use client";

import type { Point } from "gridplay/engines/gatherer";
import { type ReactElement, type RefObject, useMemo, useRef } from "react";
import { nearestCell } from "#engines";
import { createRootContext, useRootContext } from "../../board/context.ts";
import { type Toggle, useToggle } from "../../board/use-toggle.ts";
import { useBoard } from "./context.ts";
import type { CanvasHandle } from "./drawing/canvas/Canvas.tsx";
import { numbersScene } from "./drawing/numbers-scene.ts";
import { flip, type Scene } from "./drawing/scene.ts";
import { shadingOf } from "./drawing/shading.ts";
import { worldScene } from "./drawing/world-scene.ts";
import { keepOn } from "./explorer/camera.ts";
import { HoverProvider } from "./explorer/hover.tsx";
import { useAnchored } from "./explorer/use-anchored.ts";
import { type Brush, useBrush } from "./explorer/use-brush.ts";
import { type CameraControls, useCamera } from "./explorer/use-camera.ts";
import { PositionAnnouncer } from "./PositionAnnouncer.tsx";
import type { OccupancyGridProps } from "./props.ts";
import type { OwnData } from "./use-own-data.ts";
import { usePainting } from "./use-painting.ts";
import { type Steering, useSteering } from "./use-steering.ts";

type Passed = Pick<OccupancyGridProps, "onCellClick" | "fileName" | "renderPiece">;

interface ViewProps
  extends Passed,
    OwnData,
    Pick<OccupancyGridProps, "palette" | "range" | "showNumbers" | "onPaint" | "children"> {
  readonly isPaintable: boolean;
}

/** What the gatherer's parts share beside the world: what is drawn, where the user looks, and the tool in hand. */
interface View extends Passed, Pick<OwnData, "tracks"> {
  readonly scene: Scene;
  readonly camera: CameraControls;
  /** What the buttons zoom on: the gatherer that is steered, or the cell that the user has gone to. */
  readonly focus: Point | undefined;
  readonly cursor: Point;
  readonly numbers: Toggle;
  readonly brush: Brush;
  readonly steering: Steering;
  readonly canvas: RefObject<CanvasHandle | null>;
  /** Takes back the last stroke. Undefined unless the board shows just what it left. */
  readonly undoStroke: (() => void) | undefined;
  /** With no cell, the cursor goes back to following the gatherer. */
  setCursor(cell?: Point): void;
}

const ViewContext = createRootContext<View>("Gatherer");

export function useView(): View {
  return useRootContext(ViewContext);
}

export function ViewProvider(props: ViewProps): ReactElement {
  const { numbers: own, tracks, palette, range, onCellClick, fileName, renderPiece } = props;
  const { state, labels } = useBoard();
  const scene = useMemo(() => {
    if (!own) return worldScene(state, labels);
    return numbersScene(own.grid, shadingOf(own.scale, { palette, range, labels, isMessage: !!own.grid.frame }));
  }, [own, palette, range, state, labels]);
  const steering = useSteering();
  const followed = state.gatherers.length === 1 || steering.isPicked ? steering.gatherer : undefined;
  const camera = useCamera(scene, followed);
  const [moved, setCursor] = useAnchored<Point | undefined>(
    undefined,
    scene,
    (cell, { move }) => cell && nearestCell(move(cell)),
  );
  const cursor = keepOn(scene, moved ?? followed ?? flip(scene, { x: 0, y: 0 }));
  const numbers = useToggle(props.showNumbers);
  const { paint, undo: undoStroke } = usePainting(props.isPaintable, props.onPaint);
  const brush = useBrush(scene, labels, paint);
  const focus = steering.isOn && !brush.paint ? (followed ?? moved) : (moved ?? followed);
  const canvas = useRef<CanvasHandle>(null);

  const tools = { numbers, brush, steering, canvas, undoStroke, onCellClick, fileName, renderPiece };
  return (
    <ViewContext.Provider value={{ scene, tracks, camera, focus, cursor, setCursor, ...tools }}>
      <HoverProvider>{props.children}</HoverProvider>
      <PositionAnnouncer steering={steering} />
      <p className="gp-unseen" aria-live="polite">
        {/* A new element each time, so that the same words are spoken again. */}
        <span key={brush.said.serial}>{brush.said.text}</span>
      </p>
    </ViewContext.Provider>
  );
}
