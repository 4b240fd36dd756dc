"use client";

import {
  type GathererAction,
  type GathererEvent,
  type GathererOptions,
  type GathererState,
  type Grid,
  type GridData,
  gatherer,
  type Point,
} from "gridplay/engines/gatherer";
import { forwardRef, useMemo } from "react";
import { attempt } from "../../board/attempt.ts";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { GameDefinition } from "../../board/definition.ts";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps, ControlledProps as SharedProps } from "../../board/props.ts";
import { MapRoot } from "../../map/MapRoot.tsx";
import type { ExplorerProps } from "../../map/props.ts";
import { readTracks } from "../../picture/map/tracks.ts";
import { context } from "./context.ts";
import { type GathererLabels, gathererLabels } from "./labels.ts";
import type { GathererLook } from "./picture/Picture.tsx";
import { WorldProvider } from "./view.tsx";

// Drivers read the pieces from the page, where a crowd would cost more than it is worth at every tick.
const MOST_LISTED = 200;

function listed(cells: readonly Point[]): string | undefined {
  return cells.length > MOST_LISTED ? undefined : cells.map(({ x, y }) => `${x},${y}`).join(" ");
}

const definition: GameDefinition<GathererOptions, GathererState, GathererAction, GathererEvent, GathererLabels> = {
  engine: gatherer,
  context,
  labels: gathererLabels,
  canShow(event) {
    if (event.type === "unreachable") return Array.isArray(event.resources);
    return (event.type !== "collected" && event.type !== "made") || !!event.at;
  },
  facts: (state, engine) => ({
    "data-tick": state.tick,
    "data-collected": engine.score?.(state) ?? 0,
    "data-ending": state.ending ?? undefined,
    "data-gatherers": listed(state.gatherers),
    "data-generators": listed(state.generators),
    "data-resources": listed(state.resources),
  }),
};

export interface GathererControlledProps
  extends Omit<
      SharedProps<GathererOptions, GathererState, GathererAction, GathererEvent, GathererLabels>,
      "annotations"
    >,
    ExplorerProps,
    GathererLook {
  /** The handout's `Grid`, or your own numbers as `GridMap` takes them. A new object redraws. */
  readonly grid?: GridData | Grid;
}

/** The props of `Controlled`. */
export type ControlledProps = FullProps<GathererControlledProps>;

function isHandoutGrid(grid: ControlledProps["grid"]): grid is Grid {
  return typeof grid === "object" && !!grid && "toState" in grid;
}

/** A `Root` for a world that somebody else owns, or for your own `grid`. It runs no match, and so ships none of the code for one. */
export const Controlled: BoardComponent<GathererControlledProps> = forwardRef(function Controlled(
  { grid, palette, range, renderPiece, children, ...props }: ControlledProps,
  ref,
) {
  const { showNumbers, paintable, onPaint, onCellClick, fileName, ...boardProps } = props;
  const tracks = useMemo(() => attempt(() => readTracks(props.annotations, undefined)), [props.annotations]);

  if (grid !== undefined && !isHandoutGrid(grid)) {
    // An app's own numbers are no game, so nothing that runs one or hears of one applies to them.
    const { engine, match, state, events, refusal, outcome, checkMoves, viewer, playAs, onAction, onEnd, ...own } =
      props;
    return (
      <MapRoot {...own} ref={ref} grid={grid} palette={palette} range={range}>
        {children}
      </MapRoot>
    );
  }

  const view = { showNumbers, onPaint, onCellClick, fileName, renderPiece, isPaintable: paintable ?? !!onPaint };
  return (
    <BoardRoot
      {...boardProps}
      {...(grid && { state: grid.toState() })}
      {...("fault" in tracks && tracks)}
      game={definition}
      rootRef={ref}
    >
      {"value" in tracks && (
        <WorldProvider {...view} tracks={tracks.value}>
          {children}
        </WorldProvider>
      )}
    </BoardRoot>
  );
});
