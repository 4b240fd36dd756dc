export { BattleLog } from "./BattleLog.tsx";
export type { TeamBuilderLabels } from "./builder/labels.ts";
export type { BattleSetup, LineUp, TeamBuilderProps } from "./builder/props.ts";
export { TeamBuilder } from "./builder/TeamBuilder.tsx";
export type { BattlePiece } from "./drawing/pieces.tsx";
export type { BattleLabels } from "./labels.ts";
export type { BattleLogProps } from "./props.ts";
