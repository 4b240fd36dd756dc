"use client";

import { quoridor } from "gridplay/engines/quoridor";
import { type BoardComponent, createBoard } from "../board/create-board.tsx";
import { gridCss } from "../grid/styles.ts";
import { quoridorLabels } from "./labels.ts";
import type { QuoridorBoardProps } from "./props.ts";
import { QuoridorView } from "./QuoridorView.tsx";
import { quoridorCss } from "./styles.ts";

/** Quoridor, by the course's rules or the official ones. With no props it is a game for two people. */
export const QuoridorBoard: BoardComponent<QuoridorBoardProps> = /* @__PURE__ */ createBoard({
  engine: quoridor,
  View: QuoridorView,
  labels: quoridorLabels,
  css: gridCss + quoridorCss,
  seatCount: (state) => state.pawns.length,
});
