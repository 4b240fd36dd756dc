"use client";

import type { BattleAction, BattleEvent, BattleOptions, BattleState } from "gridplay/engines/battle";
import { type BoardContext, createRootContext, useRootContext } from "../../board/context.ts";
import type { BattleLabels } from "./labels.ts";

type BattleContext = BoardContext<BattleOptions, BattleState, BattleAction, BattleEvent, BattleLabels>;

export const context = createRootContext<BattleContext>("Battle");

/** The battle of the `Root` around a part of your own. */
export function useBoard(): BattleContext {
  return useRootContext(context);
}
