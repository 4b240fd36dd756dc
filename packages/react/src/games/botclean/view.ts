"use client";

import { createContext, useContext } from "react";
import { useBoard } from "./context.ts";
import { type BotCleanLook, COLORS } from "./picture/options.ts";
import type { SceneProps } from "./picture/Scene.tsx";

/** What BotClean's parts share beside the game: how it is shown. */
export const ViewContext = createContext<BotCleanLook>({});

/** All that the board shows, for `Board` to draw and `Save` to keep. */
export function useScene(): SceneProps {
  const { state, annotations, log } = useBoard();
  const [latest, earlier] = [1, 2].map((back) => (log.length >= back ? log.at(log.length - back)?.type : undefined));
  const hasJustCleaned = latest === "cleaned" || (latest === "ended" && earlier === "cleaned");
  return { ...useContext(ViewContext), state, annotations, hasJustCleaned, colors: COLORS };
}
