export type { GathererCellFacts, GathererCellKind, GathererLabels } from "./labels.ts";
export { OccupancyGrid } from "./OccupancyGrid.tsx";
export type { GathererBoardPiece, NumberRows, OccupancyGridProps, Palette, PaletteEntry } from "./props.ts";
