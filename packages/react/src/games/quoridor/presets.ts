export type { QuoridorLabels } from "./labels.ts";
export { Hint as QuoridorHint, type QuoridorHintLabels, type QuoridorHintProps } from "./parts/Hint.tsx";
export type { QuoridorPiece } from "./picture/options.ts";
export { QuoridorBoard, type QuoridorBoardProps } from "./QuoridorBoard.tsx";
