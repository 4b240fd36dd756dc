export type { SantaLabels, SantaSquareFacts } from "./labels.ts";
export type { SantaMapProps, SantaPiece } from "./props.ts";
export { SantaMap } from "./SantaMap.tsx";
