"use client";

import { createRootContext, useRootContext } from "../../board/context.ts";
import type { BotCleanBoardProps } from "./props.ts";

/** What BotClean's parts share beside the game: how it is shown. */
type View = Pick<BotCleanBoardProps, "showCoordinates" | "showTrail" | "renderPiece">;

export const ViewContext = createRootContext<View>("BotClean");

export function useView(): View {
  return useRootContext(ViewContext);
}
