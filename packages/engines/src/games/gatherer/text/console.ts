import { counted } from "../../../core/contract/words.ts";
import { cellAt } from "../rules/cells.ts";
import { formatPoint, type Point, type Size } from "../rules/point.ts";
import type { GathererEnding, GathererEvent, GathererState } from "../types.ts";

const NAMED_RESOURCES = 3;

const ENDINGS: Readonly<Record<GathererEnding, string>> = {
  collected: "Everything is gathered",
  unreachable: "Nothing more can be reached",
  stuck: "Stuck",
  time: "Time is up",
};

/** The handout's matrix: a line for each row, with tabs between the numbers. */
export function printCells({ width, height }: Size, valueAt: (cell: Point) => number): string {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => valueAt({ x, y })).join("\t");
  return Array.from({ length: height }, (_, y) => row(y)).join("\n");
}

export function render(state: GathererState): string {
  return printCells(state, (cell) => cellAt(state, cell));
}

export function describeUnreachable(resources: readonly Point[]): string {
  const named = resources.slice(0, NAMED_RESOURCES).map(formatPoint).join(", ");
  const more = resources.length > NAMED_RESOURCES ? ` and ${resources.length - NAMED_RESOURCES} more` : "";
  return `The resource${resources.length > 1 ? "s" : ""} at ${named}${more} cannot be reached.`;
}

export function describe(event: GathererEvent): string {
  switch (event.type) {
    case "collected":
      return `Gatherer ${event.gatherer + 1} collected the resource at ${formatPoint(event.at)}.`;
    case "made":
      return `Generator ${event.generator + 1} made a resource at ${formatPoint(event.at)}.`;
    case "unreachable":
      return describeUnreachable(event.resources);
    case "ended":
      return `${ENDINGS[event.ending]}: ${counted(event.collected, "resource")} in ${counted(event.tick, "tick")}.`;
  }
}
