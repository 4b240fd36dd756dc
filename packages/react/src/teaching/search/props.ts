import type { GridData, Point, SearchAlgorithm } from "#engines";
import type { FrameProps } from "../../board/props.ts";
import type { SearchMapLabels } from "./labels.ts";

/** The props of `SearchMap`. */
export interface SearchMapProps extends FrameProps {
  /** Any grid that `GridMap` takes, with at most 2,000,000 open cells. It is only read, and a new object is searched afresh. */
  readonly grid: GridData;
  /** The searches to show side by side. By default A* alone. */
  readonly algorithms?: readonly SearchAlgorithm[];
  /** The start, until the user moves it. By default an open cell that is far from the goal. */
  readonly from?: Point;
  /** The goal, until the user moves it. By default an open cell that is far from the start. */
  readonly to?: Point;
  /** Allows 8 neighbours in place of 4. A diagonal step costs √2 times as much, and cuts no corner. */
  readonly diagonal?: boolean;
  /** The ends of the numbers' scale, as on a `GridMap`. */
  readonly range?: readonly [free: number, occupied: number];
  /** Lets a search cross unknown cells. */
  readonly allowUnknown?: boolean;
  /** Whether a drag paints walls, as it does by default. Otherwise it goes from a new start to a new goal. */
  readonly paintable?: boolean;
  /** The step that is shown at first. By default the last. */
  readonly defaultStep?: number;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<SearchMapLabels>;
}
