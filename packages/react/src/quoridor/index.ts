export type { QuoridorLabels, QuoridorSide, QuoridorSquareFacts } from "./labels.ts";
export type { QuoridorBoardProps, QuoridorPiece } from "./props.ts";
export { QuoridorBoard } from "./QuoridorBoard.tsx";
export { QuoridorHint, type QuoridorHintLabels, type QuoridorHintProps } from "./QuoridorHint.tsx";
export type { QuoridorAnalyser, QuoridorAnalysis } from "./use-hint.ts";
