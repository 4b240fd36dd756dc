"use client";

import type { QuoridorAction, QuoridorEvent, QuoridorOptions, QuoridorState } from "gridplay/engines/quoridor";
import { type BoardContext, createRootContext, useRootContext } from "../../board/context.ts";
import type { QuoridorLabels } from "./labels.ts";

type QuoridorContext = BoardContext<QuoridorOptions, QuoridorState, QuoridorAction, QuoridorEvent, QuoridorLabels>;

export type QuoridorMatch = NonNullable<QuoridorContext["match"]>;

export const context = createRootContext<QuoridorContext>("Quoridor");

/** The game of the `Root` around a part of your own. */
export function useBoard(): QuoridorContext {
  return useRootContext(context);
}
