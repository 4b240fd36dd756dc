export { Compare } from "./Compare.tsx";
export type { CompareLabels, DifferenceFacts } from "./labels.ts";
export type { CompareProps, ReplayBoardProps } from "./props.ts";
