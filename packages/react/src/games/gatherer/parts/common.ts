"use client";

import type { Part } from "../../../board/define-part.tsx";
import { context } from "../../../map/view.tsx";
import { type ControlsProps, controlsPart } from "../../../parts/MatchButtons.tsx";
import { type Lines, messagePart } from "../../../parts/message.tsx";
import { useWorld } from "../view.tsx";

function useLines(): Lines | undefined {
  const { board, steering } = useWorld() ?? {};
  return board && { ...board, tip: steering?.isOn && board.state.tick === 0 && board.labels.tip };
}

/** Undo, which takes strokes back too, Redo and New game. With a bot in the seat, also Play and Step. */
export const Controls: Part<ControlsProps> = /* @__PURE__ */ controlsPart(context, () => useWorld()?.board);

/** Why a move was refused or the match stopped, how to steer, or a bot's reason. */
export const Message: Part = /* @__PURE__ */ messagePart(context, useLines);
