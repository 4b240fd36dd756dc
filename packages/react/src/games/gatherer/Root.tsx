"use client";

import type { GathererState, Grid } from "gridplay/engines/gatherer";
import { type ForwardRefExoticComponent, forwardRef, type RefAttributes, useMemo } from "react";
import { attempt } from "../../board/attempt.ts";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { FullProps } from "../../board/props.ts";
import { definition } from "./definition.ts";
import { emptyWorld, sizeOfRows } from "./drawing/numbers-scene.ts";
import type { NumberRows, OccupancyGridProps } from "./props.ts";
import { ViewProvider } from "./view.tsx";

/** The props of `Root`: those of `OccupancyGrid`, less the one that leaves out a part. */
export type RootProps = FullProps<Omit<OccupancyGridProps, "showLegend">>;

function isHandoutGrid(grid: RootProps["grid"]): grid is Grid {
  return typeof grid === "object" && !!grid && "toState" in grid;
}

/** An app's own numbers are no game, so nothing that runs one or hears of one applies to them. */
function withoutGame(state: GathererState): Partial<RootProps> {
  return { state, match: undefined, playAs: [], events: undefined, refusal: undefined, onEnd: undefined };
}

/** Holds a gatherer's world, or your own `grid` of numbers, for the parts inside it. */
export const Root: ForwardRefExoticComponent<RootProps & RefAttributes<HTMLDivElement>> = forwardRef(function Root(
  { grid, palette, showNumbers, paintable, onPaint, onCellClick, fileName, renderPiece, children, ...props }: RootProps,
  ref,
) {
  const rows = isHandoutGrid(grid) ? undefined : (grid as NumberRows | undefined);
  const underRows = useMemo(
    () => (rows === undefined ? undefined : attempt(() => emptyWorld(sizeOfRows(rows)))),
    [rows],
  );
  const isLone = grid === undefined && !props.match && props.state === undefined;
  const view = { rows, palette, showNumbers, onPaint, onCellClick, fileName, renderPiece };
  return (
    <BoardRoot
      {...props}
      {...(isHandoutGrid(grid) && { state: grid.toState() })}
      {...(underRows && ("value" in underRows ? withoutGame(underRows.value) : underRows))}
      game={definition}
      rootRef={ref}
    >
      <ViewProvider {...view} isPaintable={paintable ?? (isLone || !!onPaint)}>
        {children}
      </ViewProvider>
    </BoardRoot>
  );
});
Root.displayName = "Gatherer.Root";
