export type { GathererLabels, GathererSquareFacts, GathererSquareKind } from "./labels.ts";
export { OccupancyGrid } from "./OccupancyGrid.tsx";
export type { GathererPiece, GridAnnotations, NumberRows, OccupancyGridProps, Palette, PaletteEntry } from "./props.ts";
