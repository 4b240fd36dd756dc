import {
  cellAt,
  EMPTY,
  GATHERER,
  type GathererState,
  GENERATOR,
  OBSTACLE,
  type Point,
  RESOURCE,
} from "gridplay/engines/gatherer";
import type { GathererLabels, GathererSquareKind } from "../labels.ts";
import type { Scene, Swatch } from "./scene.ts";

const VALUES = {
  empty: EMPTY,
  gatherer: GATHERER,
  trail: GATHERER,
  generator: GENERATOR,
  resource: RESOURCE,
  obstacle: OBSTACLE,
};

/** The handout's numbers and the trail, in the order of the legend. */
export function handoutSwatches(labels: GathererLabels): Swatch[] {
  return (Object.entries(VALUES) as [GathererSquareKind, number][]).map(([kind, value]) => ({
    ink: kind,
    color: `var(--gp-grid-${kind})`,
    label: labels.kind(kind),
    value,
    piece: kind === "gatherer" || kind === "generator" || kind === "resource" ? kind : undefined,
    isBrush: kind !== "trail",
  }));
}

export function worldScene(state: GathererState, labels: GathererLabels): Scene {
  const { width, height, gatherers, generators, resources } = state;
  const swatches = handoutSwatches(labels).filter(({ ink }) => ink !== "trail" || state.trail !== null);
  let standing: ReadonlySet<number> | undefined;

  function swatchesAt(cell: Point): Swatch[] {
    standing ??= new Set(gatherers.map(({ x, y }) => y * width + x));
    const value = cellAt(state, cell);
    const hasGatherer = standing.has(cell.y * width + cell.x);
    return swatches.filter(({ ink, value: own }) =>
      ink === "gatherer" ? hasGatherer : own === value && !(ink === "trail" && hasGatherer),
    );
  }

  return {
    width,
    height,
    ground: state,
    layers: [
      { type: "generator", cells: generators },
      { type: "resource", cells: resources },
      { type: "gatherer", cells: gatherers },
    ],
    swatches,
    valueAt: (cell) => cellAt(state, cell),
    inkAt: (cell) => swatchesAt(cell)[0]?.ink ?? "empty",
    namesAt: (cell) => swatchesAt(cell).flatMap(({ label }) => label ?? []),
  };
}
