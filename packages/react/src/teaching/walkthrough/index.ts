export { ConsoleWalkthrough } from "./ConsoleWalkthrough.tsx";
export type { WalkthroughLabels } from "./labels.ts";
export type { ConsoleWalkthroughProps, WalkthroughBoardProps } from "./props.ts";
export { runWalkthrough } from "./run.ts";
export type * from "./types.ts";
