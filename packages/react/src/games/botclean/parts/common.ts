"use client";

import type { Part } from "../../../board/define-part.tsx";
import { type ControlsProps, controlsPart } from "../../../parts/MatchButtons.tsx";
import { type Lines, messagePart } from "../../../parts/message.tsx";
import { savePart } from "../../../parts/save/save-part.tsx";
import { context, useBoard } from "../context.ts";
import { drawingOf } from "../picture/Picture.tsx";
import { useScene } from "../view.ts";

function useLines(): Lines {
  const board = useBoard();
  return { ...board, tip: board.canAct && board.state.moves === 0 && board.labels.tip };
}

/** Undo, Redo and New game, with Play and Step when a bot is to be run. */
export const Controls: Part<ControlsProps> = /* @__PURE__ */ controlsPart(context, useBoard);

/** Why a move was refused or the match stopped, how to play, or a bot's reason. */
export const Message: Part = /* @__PURE__ */ messagePart(context, useLines);

/** The buttons that save what the board shows as an SVG or a PNG file. */
export const Save: Part = /* @__PURE__ */ savePart(context, useScene, drawingOf);
