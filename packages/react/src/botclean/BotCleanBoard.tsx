"use client";

import { botclean } from "gridplay/engines/botclean";
import { type BoardComponent, createBoard } from "../board/create-board.tsx";
import { gridCss } from "../grid/styles.ts";
import { padCss } from "../pad/styles.ts";
import { BotCleanView } from "./BotCleanView.tsx";
import { botcleanLabels } from "./labels.ts";
import type { BotCleanBoardProps } from "./props.ts";
import { botcleanCss } from "./styles.ts";

/** The four BotClean games. With no props, a person drives the robot in the stochastic one. */
export const BotCleanBoard: BoardComponent<BotCleanBoardProps> = /* @__PURE__ */ createBoard({
  engine: botclean,
  View: BotCleanView,
  labels: botcleanLabels,
  css: gridCss + padCss + botcleanCss,
  seatCount: () => 1,
  hasSecrets: true,
  delayMs: 300,
});
