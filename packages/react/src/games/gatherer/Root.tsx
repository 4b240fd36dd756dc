"use client";

import type { GathererState, Grid, GridData } from "gridplay/engines/gatherer";
import { type ForwardRefExoticComponent, forwardRef, type RefAttributes } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { FullProps } from "../../board/props.ts";
import { definition } from "./definition.ts";
import type { OccupancyGridProps } from "./props.ts";
import { useOwnData } from "./use-own-data.ts";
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
  {
    grid,
    palette,
    range,
    showNumbers,
    paintable,
    onPaint,
    onCellClick,
    fileName,
    renderPiece,
    children,
    ...props
  }: RootProps,
  ref,
) {
  const data = isHandoutGrid(grid) ? undefined : (grid as GridData | undefined);
  const read = useOwnData(data, { range, annotations: props.annotations });
  const own = "value" in read ? read.value : undefined;
  const isLone = grid === undefined && !props.match && props.state === undefined;
  const view = { palette, range, showNumbers, onPaint, onCellClick, fileName, renderPiece };
  return (
    <BoardRoot
      {...props}
      {...(isHandoutGrid(grid) && { state: grid.toState() })}
      {...(own ? own.numbers && withoutGame(own.numbers.world) : read)}
      game={definition}
      rootRef={ref}
    >
      {own && (
        <ViewProvider {...view} {...own} isPaintable={paintable ?? (isLone || !!onPaint)}>
          {children}
        </ViewProvider>
      )}
    </BoardRoot>
  );
});
Root.displayName = "Gatherer.Root";
