export type { QuoridorLabels, QuoridorSide, QuoridorSquareFacts } from "./labels.ts";
export type { QuoridorHintLabels, QuoridorHintProps } from "./parts/Hint.tsx";
export type { QuoridorAnalyser, QuoridorAnalysis } from "./parts/use-hint.ts";
export type { QuoridorBoardProps, QuoridorPiece } from "./props.ts";
export { QuoridorBoard } from "./QuoridorBoard.tsx";
export { QuoridorHint } from "./QuoridorHint.tsx";
