"use client";

import type { BotCleanAction, BotCleanEvent, BotCleanOptions, BotCleanState } from "gridplay/engines/botclean";
import { type BoardContext, createRootContext, useRootContext } from "../../board/context.ts";
import type { BotCleanLabels } from "./labels.ts";

type BotCleanContext = BoardContext<BotCleanOptions, BotCleanState, BotCleanAction, BotCleanEvent, BotCleanLabels>;

export const context = createRootContext<BotCleanContext>("BotClean");

/** The game of the `Root` around a part of your own. */
export function useBoard(): BotCleanContext {
  return useRootContext(context);
}
