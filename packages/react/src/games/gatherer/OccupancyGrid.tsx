"use client";

import type { ReactNode } from "react";
import { presetClass } from "../../board/Card.tsx";
import { Layout } from "../../board/Layout.tsx";
import { type BoardComponent, definePreset } from "../../board/preset.ts";
import { useBoard } from "./context.ts";
import { definition } from "./definition.ts";
import { Board, Controls, Legend, Message, Pad, Readout, Root, Status, Tools } from "./index.ts";
import type { OccupancyGridProps } from "./props.ts";
import { useView } from "./view.tsx";

/** The legend is the box of brushes too, so painting brings it back. */
function LegendWhilePainting(): ReactNode {
  return useView().brush.current && <Legend />;
}

function MessageIfInPlay(): ReactNode {
  const { match, playAs, refusal } = useBoard();
  return (match || playAs.length > 0 || refusal) && <Message />;
}

/**
 * The gatherer's world on a canvas, or your own `grid` of numbers. With no props it is the handout's world, to run,
 * step, steer and paint.
 */
export const OccupancyGrid: BoardComponent<OccupancyGridProps> = definePreset<OccupancyGridProps>(
  "OccupancyGrid",
  definition,
  ({ showLegend = true, className, children, ...props }, ref) => (
    <Root {...props} ref={ref} className={presetClass(className)}>
      <Layout board={<Board />}>
        <Status />
        <Pad />
        {!props.match && <Controls />}
        <Tools />
        <MessageIfInPlay />
        {showLegend ? <Legend /> : <LegendWhilePainting />}
        <Readout />
        {children}
      </Layout>
    </Root>
  ),
);
