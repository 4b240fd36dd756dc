"use client";

import { forwardRef, useMemo } from "react";
import { type GridData, type NumberGrid, readGrid, type Scale, scaleOf } from "#engines";
import { attempt } from "../board/attempt.ts";
import { Boundary } from "../board/Boundary.tsx";
import { Frame } from "../board/Frame.tsx";
import { Notice } from "../board/Notice.tsx";
import type { FrameProps, FullProps } from "../board/props.ts";
import { resolveLabels } from "../board/resolve-labels.ts";
import { checkAnnotations } from "../picture/check-lists.ts";
import { numbersScene } from "../picture/map/numbers-scene.ts";
import { readTracks } from "../picture/map/tracks.ts";
import { COLORS } from "./colors.ts";
import { type GridMapLabels, gridMapLabels } from "./labels.ts";
import type { ExplorerProps } from "./props.ts";
import { ViewProvider } from "./view.tsx";

export interface MapRootProps extends ExplorerProps, FrameProps {
  /**
   * Rows of numbers, `{ data, width }`, or a ROS `OccupancyGrid` message, with at most 4096 cells on a side.
   * The arrays are not copied. A new object redraws, even round the same array.
   */
  readonly grid: GridData;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<GridMapLabels>;
  /** Whether the buttons for zoom, numbers, paint and saving are shown. By default they are. */
  readonly controls?: boolean;
}

function readNumbers(data: GridData): { readonly grid: NumberGrid; readonly scale: Scale } {
  const grid = readGrid(data);
  return { grid, scale: scaleOf(grid) };
}

/** Holds an app's own numbers for the parts inside it. */
export const MapRoot = forwardRef<HTMLDivElement, FullProps<MapRootProps>>(function MapRoot(props, ref) {
  const {
    grid,
    palette,
    range,
    annotations,
    labels: givenLabels,
    controls = true,
    paintable = true,
    ...others
  } = props;
  const { showNumbers, onPaint, onCellClick, fileName, children, ...frameProps } = others;
  const labels = useMemo(() => resolveLabels(gridMapLabels, givenLabels), [givenLabels]);
  const numbers = useMemo(() => attempt(() => readNumbers(grid)), [grid]);
  const read = useMemo(() => {
    if ("fault" in numbers) return numbers;
    return attempt(() => {
      checkAnnotations(annotations);
      const scene = numbersScene(numbers.value.grid, numbers.value.scale, { palette, range, labels, colors: COLORS });
      return { scene, tracks: readTracks(annotations, scene.frame), annotations: annotations ? [annotations] : [] };
    });
  }, [numbers, palette, range, labels, annotations]);
  const view = {
    labels,
    showNumbers,
    onCellClick,
    fileName,
    hasControls: controls,
    onPaint: paintable ? onPaint : undefined,
  };

  return (
    // The gatherer's driver reads and paints it, and finds it by that name.
    <Frame {...frameProps} ref={ref} name="gatherer" label={labels.board}>
      {"fault" in read ? (
        <Notice labels={labels} fault={read.fault} />
      ) : (
        <Boundary labels={labels}>
          <ViewProvider {...view} {...read.value}>
            {children}
          </ViewProvider>
        </Boundary>
      )}
    </Frame>
  );
});
