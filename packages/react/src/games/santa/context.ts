"use client";

import type { SantaAction, SantaEvent, SantaOptions, SantaState } from "gridplay/engines/santa";
import { type BoardContext, createRootContext, useRootContext } from "../../board/context.ts";
import type { SantaLabels } from "./labels.ts";

type SantaContext = BoardContext<SantaOptions, SantaState, SantaAction, SantaEvent, SantaLabels>;

export const context = createRootContext<SantaContext>("Santa");

/** The game of the `Root` around a part of your own. Its `state` is the viewer's, so it may not say where Santa is. */
export function useBoard(): SantaContext {
  return useRootContext(context);
}
