import { GridplayError } from "gridplay/engines";
import type { GathererState, GridData } from "gridplay/engines/gatherer";
import { useMemo } from "react";
import { type NumberGrid, readGrid, type Scale, scaleOf } from "#engines";
import { type Attempt, attempt } from "../../board/attempt.ts";
import { emptyWorld } from "./drawing/numbers-scene.ts";
import { readTracks, type Tracks } from "./drawing/tracks.ts";
import type { OccupancyGridProps } from "./props.ts";

/** What an app brings of its own, read and checked. */
export interface OwnData {
  /** To draw in the world's place. */
  readonly numbers?: { readonly grid: NumberGrid; readonly scale: Scale; readonly world: GathererState };
  readonly tracks: Tracks;
}

function readNumbers(data: GridData): OwnData["numbers"] {
  const grid = readGrid(data);
  return { grid, scale: scaleOf(grid), world: emptyWorld(grid) };
}

function checkRange(range: unknown): void {
  if (Array.isArray(range) && range.length === 2 && range.every(Number.isFinite) && range[0] !== range[1]) return;
  throw new GridplayError("bad-props", "range must be two different numbers: [free, occupied].");
}

/** A new `data` object is read again, even if it holds the same array as the last. */
export function useOwnData(
  data: GridData | undefined,
  { range, annotations }: Pick<OccupancyGridProps, "range" | "annotations">,
): Attempt<OwnData> {
  const numbers = useMemo(() => attempt(() => (data === undefined ? undefined : readNumbers(data))), [data]);
  return useMemo(() => {
    if ("fault" in numbers) return numbers;
    return attempt(() => {
      if (range) checkRange(range);
      return { numbers: numbers.value, tracks: readTracks(annotations, numbers.value?.grid.frame) };
    });
  }, [numbers, range, annotations]);
}
