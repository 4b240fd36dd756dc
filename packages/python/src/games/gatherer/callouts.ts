import type { Annotations } from "gridplay/engines";
import type { GathererState, Point } from "gridplay/engines/gatherer";

// As shares of the square that the grid is fitted into.
const LABEL_HEIGHT = 0.085;
const REACH = 0.08;

/** A thing to name. Its `x` and `y` are shares of that square. */
interface Spot extends Point {
  readonly text: string;
}

function spotsOf(state: GathererState, annotations: Annotations | undefined): Spot[] {
  const { width, height } = state;
  const side = Math.max(width, height);
  // A cell that is off the grid is pointed to at the edge.
  const share = (cell: number, size: number): number =>
    (Math.min(Math.max(cell + 0.5, 0), size) + (side - size) / 2) / side;
  const named = (name: string, cells: readonly Point[]): Spot[] =>
    cells.map(({ x, y }) => {
      const isOnGrid = x >= 0 && y >= 0 && x < width && y < height;
      return {
        x: share(x, width),
        y: share(y, height),
        text: `${name} (${x}, ${y})${isOnGrid ? "" : ", off the grid"}`,
      };
    });
  return [
    ...named("gatherer", state.gatherers),
    ...named("generator", state.generators),
    ...named("resource", state.resources),
    ...named("cell", annotations?.marks?.map(({ at }) => at as Point) ?? []),
  ];
}

/** Labels for spots from the top down. Each is above or below its spot, clear of a walk along x, and of the others. */
function labelHeights(spots: readonly Spot[]): number[] {
  let above = -LABEL_HEIGHT / 2;
  return spots.map(({ y }, index) => {
    const lowest = 1 - LABEL_HEIGHT * (spots.length - index - 0.5);
    above = Math.min(Math.max(y < 0.5 ? y + REACH : y - REACH, above + LABEL_HEIGHT), lowest);
    return above;
  });
}

/** A label, and the line that leads to it from its thing. Each has the styles that place it over the board. */
export interface Callout {
  readonly text: string;
  readonly leader: Readonly<Record<"left" | "top" | "width" | "rotate", string>>;
  readonly label: Readonly<Record<"left" | "top" | "translate", string>>;
}

const percent = (share: number): string => `${100 * share}%`;

/** Names each thing in a picture of the grid, where at 60 by 60 it is a speck. */
export function calloutsOf(state: GathererState, annotations: Annotations | undefined): Callout[] {
  const spots = spotsOf(state, annotations).sort((one, other) => one.y - other.y);
  const heights = labelHeights(spots);
  return spots.map(({ x, y, text }, index) => {
    const labelY = heights[index] ?? y;
    const across = x < 0.5 ? REACH : -REACH;
    return {
      text,
      leader: {
        left: percent(x),
        top: percent(y),
        width: percent(Math.hypot(across, labelY - y)),
        rotate: `${Math.atan2(labelY - y, across)}rad`,
      },
      label: { left: percent(x + across), top: percent(labelY), translate: across > 0 ? "0 -50%" : "-100% -50%" },
    };
  });
}
