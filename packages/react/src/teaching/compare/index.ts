export { Compare } from "./Compare.tsx";
export type { CompareLabels } from "./labels.ts";
export type { CompareProps, ReplayBoardProps } from "./props.ts";
