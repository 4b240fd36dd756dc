export { BotCleanBoard } from "./BotCleanBoard.tsx";
export type { BotCleanLabels, BotCleanSquareFacts } from "./labels.ts";
export type { BotCleanBoardProps, BotCleanPiece } from "./props.ts";
