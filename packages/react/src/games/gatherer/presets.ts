export type { GathererLabels, GathererSquareFacts, GathererSquareKind } from "./labels.ts";
export { OccupancyGrid } from "./OccupancyGrid.tsx";
export type { GathererPiece, NumberRows, OccupancyGridProps, Palette, PaletteEntry } from "./props.ts";
