"use client";

import { forwardRef, type ReactNode } from "react";
import { presetClass } from "../../board/Card.tsx";
import { Layout } from "../../board/Layout.tsx";
import { type BoardComponent, isDiagram } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import { LegendWhilePainting } from "../../map/parts/Legend.tsx";
import { Board, Controls, Legend, Message, Pad, Readout, Root, Status, Tools } from "./index.ts";
import type { GathererRootProps } from "./Root.tsx";

/** The props of `OccupancyGrid`. */
export interface OccupancyGridProps extends GathererRootProps {
  /** Whether the legend is shown. By default it is. */
  readonly showLegend?: boolean;
  /** Shown in the panel beside the board. */
  readonly children?: ReactNode;
}

/**
 * The gatherer's world on a canvas, or your own `grid` of numbers. With no props it is the handout's world, to run,
 * step, steer and paint. Annotations name a cell as `{ x, y }`. The colours are `--gridplay-gatherer`, `--gridplay-trail`,
 * `--gridplay-generator`, `--gridplay-resource` and `--gridplay-obstacle`.
 */
export const OccupancyGrid: BoardComponent<OccupancyGridProps> = forwardRef(function OccupancyGrid(
  { showLegend = true, className, children, ...props }: FullProps<OccupancyGridProps>,
  ref,
) {
  const isStill = props.grid !== undefined || isDiagram(props);
  const controls = props.controls ?? (props.grid !== undefined || !!props.onPaint || !isDiagram(props));
  return (
    <Root {...props} controls={controls} ref={ref} className={presetClass(className)}>
      <Layout board={<Board />}>
        <Status />
        <Pad />
        {!props.match && <Controls />}
        <Tools />
        {(!isStill || props.onAction || props.refusal) && <Message />}
        {showLegend ? <Legend /> : <LegendWhilePainting />}
        <Readout />
        {children}
      </Layout>
    </Root>
  );
});
