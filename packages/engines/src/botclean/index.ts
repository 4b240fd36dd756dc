export { bestScore } from "./best-score.ts";
export { type BotCleanBotName, botcleanBot, botcleanBotNames } from "./bots/by-name.ts";
export { explorerBot } from "./bots/explorer.ts";
export { plannerBot } from "./bots/planner.ts";
export { nearestBot, randomBot, sweepBot } from "./bots/simple.ts";
export { moveToward } from "./cells.ts";
export { botclean } from "./engine.ts";
export { optionsFromInput, parseInput } from "./format.ts";
export { nextMove } from "./next-move.ts";
export { planRoute } from "./plan-route.ts";
export { type BotCleanSight, sightOf } from "./sight.ts";
export { formatInput, inputOf } from "./text.ts";
export type {
  BotCleanAction,
  BotCleanCell,
  BotCleanEvent,
  BotCleanInput,
  BotCleanMove,
  BotCleanOptions,
  BotCleanRows,
  BotCleanState,
  BotCleanVariant,
} from "./types.ts";
export { MOVE_LIMIT } from "./variants.ts";
