"use client";

import { battle } from "gridplay/engines/battle";
import { type BoardComponent, createBoard } from "../board/create-board.tsx";
import { BattleView } from "./BattleView.tsx";
import { battleLabels } from "./labels.ts";
import type { BattleLogProps } from "./props.ts";
import { battleCss } from "./styles.ts";
import { teamCss } from "./team-styles.ts";

/** A battle: both teams, who acts on whom, and the log. With no props it buys two teams and lets them fight. */
export const BattleLog: BoardComponent<BattleLogProps> = /* @__PURE__ */ createBoard({
  engine: battle,
  View: BattleView,
  labels: battleLabels,
  css: teamCss + battleCss,
  seatCount: () => 0,
  delayMs: 900,
});
