"use client";

import { gatherer, xThenYBot } from "gridplay/engines/gatherer";
import { type ForwardedRef, forwardRef, type ReactElement } from "react";
import { type BoardComponent, createBoard } from "../board/create-board.tsx";
import { gathererLabels } from "./labels.ts";
import { NumberGrid } from "./NumberGrid.tsx";
import type { NumberRows, OccupancyGridProps } from "./props.ts";
import { gathererCss } from "./styles.ts";
import { WorldView } from "./WorldView.tsx";

const DEFAULT_SEATS = { 1: xThenYBot };

const WorldBoard: BoardComponent<OccupancyGridProps> = /* @__PURE__ */ createBoard({
  engine: gatherer,
  View: WorldView,
  labels: gathererLabels,
  css: gathererCss,
  seatCount: () => 1,
  seats: DEFAULT_SEATS,
  delayMs: 120,
});

function chooseBoard(props: OccupancyGridProps, ref: ForwardedRef<HTMLDivElement>): ReactElement {
  const { grid, match, state, seats, playAs, autoPlay = false } = props;
  if (typeof grid === "object" && grid && "toState" in grid)
    return <WorldBoard {...props} state={grid.toState()} ref={ref} />;
  if (grid !== undefined) return <NumberGrid rows={grid as NumberRows} props={props} outerRef={ref} />;
  if (match || state !== undefined || seats || playAs) return <WorldBoard {...props} ref={ref} />;
  // With nobody named to play, the handout's mover and the user share the seat, and it waits for either.
  return <WorldBoard {...props} seats={DEFAULT_SEATS} playAs={[1]} autoPlay={autoPlay} ref={ref} />;
}

function withChoice(): BoardComponent<OccupancyGridProps> {
  return Object.assign(forwardRef(chooseBoard), { game: WorldBoard.game, defaults: WorldBoard.defaults });
}

/**
 * The gatherer's world on a canvas, or your own `grid` of numbers. With no props it is the handout's world, to run,
 * step, steer and paint.
 */
export const OccupancyGrid: BoardComponent<OccupancyGridProps> = /* @__PURE__ */ withChoice();
