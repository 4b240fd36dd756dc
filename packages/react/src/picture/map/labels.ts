/** What the handout's numbers stand for. */
export type GathererSquareKind = "empty" | "gatherer" | "trail" | "generator" | "resource" | "obstacle";

/** The names of what a cell can hold. */
export interface CellLabels {
  /** A name in the legend and in cells' names. */
  readonly kind: (kind: GathererSquareKind) => string;
  /** The low end of a colour scale, and a cell nearer to it. */
  readonly free: string;
  /** The high end of a colour scale, and a cell nearer to it. */
  readonly occupied: string;
  /** A cell that holds -1 or NaN. */
  readonly unknown: string;
}

export const cellLabels: CellLabels = {
  kind: (kind) => kind.charAt(0).toUpperCase() + kind.slice(1),
  free: "Free",
  occupied: "Occupied",
  unknown: "Unknown",
};
