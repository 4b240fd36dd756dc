export type { BoardComponent } from "./board/create-board.tsx";
export type { BoardLabels, CommonLabels } from "./board/labels.ts";
export type { BoardProps, FrameProps, Viewer } from "./board/props.ts";
export type { MatchControls, UseMatchOptions } from "./match/controls.ts";
export { Timeline, type TimelineProps } from "./match/Timeline.tsx";
export type { TimelineLabels } from "./match/timeline-labels.ts";
export { useMatch } from "./match/use-match.ts";
export * from "./quoridor/index.ts";
export * from "./teaching/compare/index.ts";
