"use client";

import type { Part } from "../../../board/define-part.tsx";
import { type ControlsProps, controlsPart } from "../../../parts/MatchButtons.tsx";
import { type Lines, messagePart } from "../../../parts/message.tsx";
import { savePart } from "../../../parts/save/save-part.tsx";
import { context, useBoard } from "../context.ts";
import { drawingOf } from "../picture/Picture.tsx";
import { useScene } from "../view.tsx";

function useLines(): Lines {
  const board = useBoard();
  const { state, canAct, outcome, labels } = board;
  const last = outcome ? state.log.at(-1) : undefined;
  const tip = canAct && state.turn === 1 && state.mover === 0 && labels.tip;
  return { ...board, tip, ending: last && labels.event(last, state) };
}

/** Undo, Redo and New game, with Play and Step when bots are to be run. */
export const Controls: Part<ControlsProps> = /* @__PURE__ */ controlsPart(context, useBoard);

/** Why a move was refused, why the match stopped or ended, how to play, or a bot's reason. */
export const Message: Part = /* @__PURE__ */ messagePart(context, useLines);

/** The buttons that save what the board shows as an SVG or a PNG file. */
export const Save: Part = /* @__PURE__ */ savePart(context, useScene, drawingOf);
