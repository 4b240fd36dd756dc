import type { Annotations } from "gridplay/engines";
import type { Point } from "gridplay/engines/gatherer";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { useToggle } from "../../board/use-toggle.ts";
import { cursorTarget } from "../../grid/SquareGrid.tsx";
import { useCanvas } from "../canvas/use-canvas.tsx";
import type { GathererLabels } from "../labels.ts";
import type { OccupancyGridProps } from "../props.ts";
import type { Scene } from "../scene.ts";
import { keepOn } from "./camera.ts";
import { boxOf, gridRows, idOf, nameOf } from "./cells.tsx";
import { legend } from "./legend.tsx";
import { ownPieces } from "./own-pieces.tsx";
import { toolbar } from "./toolbar.tsx";
import { useBrush } from "./use-brush.ts";
import { useCamera } from "./use-camera.ts";
import { usePointer } from "./use-pointer.ts";
import { useZoomGestures } from "./use-zoom-gestures.ts";

export interface ExplorerProps {
  readonly scene: Scene;
  readonly annotations: readonly Annotations[];
  readonly labels: GathererLabels;
  /** The user's own props. */
  readonly props: OccupancyGridProps;
  /** Where the cursor is until the user moves it, and what the view keeps in sight. */
  readonly followed?: Point;
  /** Given while a gatherer can be steered. `onKey` returns whether it used the key. */
  readonly steering?: { onChoose(cell: Point): void; onKey(event: KeyboardEvent): boolean };
  /** Given if the user may paint. */
  readonly onPaint?: (cells: readonly Point[], value: number) => void;
  /** The top of the panel. */
  readonly children: ReactNode;
  /** The end of the panel, where a text that changes its length moves nothing. */
  readonly message?: ReactNode;
}

const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": 2, "=": 2, "-": 0.5, "0": 0 };
const LONG_STRIDE = 10;

/** The canvas, with all that it takes to look round it and paint on it. It knows no rule of the gatherer's. */
export function Explorer(explorer: ExplorerProps): ReactElement {
  const { scene, labels, props, followed, steering } = explorer;
  const gridId = useId();
  const gridRef = useRef<HTMLDivElement>(null);
  const [hasNumbers, toggleNumbers] = useToggle(props.showNumbers);
  const [moved, setCursor] = useState<Point>();
  const focus = moved ?? followed;
  const cursor = keepOn(scene, focus ?? { x: 0, y: 0 });
  const camera = useCamera(scene, followed);
  const { view } = camera;
  const brush = useBrush(scene.swatches, labels, explorer.onPaint);
  const pointer = usePointer({ size: scene, camera, onChoose: choose, onStroke: brush.paint });
  useZoomGestures(gridRef, camera);

  const { layers, overlay } = useMemo(
    () => ownPieces(scene, view, props.renderPiece),
    [scene, view, props.renderPiece],
  );
  // The list is new at each render, and holds at most a bot's annotations, the app's and the board's own.
  const [first, second, third] = explorer.annotations;
  const ink = brush.current?.ink;
  const canvas = useCanvas(
    useMemo(() => {
      const stroke = pointer.stroke && ink ? { cells: pointer.stroke, ink } : undefined;
      return { scene, layers, view, hasNumbers, stroke, annotations: [first, second, third].filter((each) => !!each) };
    }, [scene, layers, view, hasNumbers, first, second, third, pointer.stroke, ink]),
  );

  function choose(cell: Point): void {
    setCursor(cell);
    if (brush.paint) brush.paint([cell]);
    else {
      props.onCellClick?.(cell, scene.valueAt(cell));
      steering?.onChoose(cell);
    }
  }

  function moveCursor(event: KeyboardEvent, [row, col]: readonly [number, number]): void {
    const stride = event.ctrlKey && event.key.startsWith("Arrow") ? LONG_STRIDE : 1;
    const next = keepOn(scene, { x: cursor.x + (col - cursor.x) * stride, y: cursor.y + (row - cursor.y) * stride });
    setCursor(next);
    camera.show(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey) return;
    const target = cursorTarget(event, [cursor.y, cursor.x]);
    const factor = ZOOM_KEYS[event.key];
    if (!event.ctrlKey && steering?.onKey(event)) setCursor(undefined);
    else if (target) moveCursor(event, target);
    else if (event.ctrlKey) return;
    else if (event.key === "Enter" || event.key === " ") choose(cursor);
    else if (event.key === "Escape" && brush.current) brush.toggle();
    else if (factor !== undefined) camera.zoomOn(factor, cursor);
    else return;
    pointer.forget();
    event.preventDefault();
  }

  const tools = {
    camera,
    focus,
    numbers: { isOn: hasNumbers, toggle: toggleNumbers },
    painting: explorer.onPaint && { isOn: !!brush.current, toggle: brush.toggle },
    fileName: props.fileName,
    savePng: canvas.savePng,
  };

  return (
    <div className="gp-layout gp-gatherer">
      <div className="gp-stage" style={{ "--gp-aspect": +(view.width / view.height).toFixed(5) } as CSSProperties}>
        {canvas.element}
        {overlay}
        {/* biome-ignore lint/a11y/useSemanticElements: a table cannot be laid over a canvas */}
        <div
          ref={gridRef}
          role="grid"
          tabIndex={0}
          aria-label={labels.grid}
          aria-description={labels.help({ steer: !!steering, paint: !!brush.current })}
          aria-colcount={scene.width}
          aria-rowcount={scene.height}
          aria-activedescendant={idOf(gridId, cursor)}
          data-tool={brush.current ? "paint" : camera.canZoomOut ? "pan" : steering && "steer"}
          onKeyDown={onKeyDown}
          {...pointer.handlers}
        >
          {gridRows(scene, view, cursor, gridId, labels)}
        </div>
        {pointer.hovered && <div className="gp-gatherer-hover" style={boxOf(view, pointer.hovered)} />}
        {canvas.hidesNumbers && <p className="gp-gatherer-badge">{labels.numbersTooSmall}</p>}
      </div>
      <div className="gp-panel">
        {explorer.children}
        {props.controls !== false && toolbar(tools, labels)}
        {brush.current && <p className="gp-muted">{labels.paintTip}</p>}
        {(props.showLegend !== false || brush.current) && legend(scene.swatches, labels, props, brush.current && brush)}
        <p className="gp-muted gp-gatherer-readout">{nameOf(scene, pointer.hovered ?? cursor, labels)}</p>
        {explorer.message}
        {props.children}
        <p className="gp-unseen" aria-live="polite">
          {brush.announcement}
        </p>
      </div>
    </div>
  );
}
