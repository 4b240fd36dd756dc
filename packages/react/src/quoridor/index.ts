export type { QuoridorLabels, QuoridorSide, QuoridorSquareFacts } from "./labels.ts";
export type { QuoridorBoardProps, QuoridorHint, QuoridorPiece } from "./props.ts";
export { QuoridorBoard } from "./QuoridorBoard.tsx";
