"use client";

import type { Part } from "../../../board/define-part.tsx";
import { type ControlsProps, controlsPart } from "../../../parts/MatchButtons.tsx";
import { type Lines, messagePart } from "../../../parts/message.tsx";
import { savePart } from "../../../parts/save/save-part.tsx";
import { context, useBoard } from "../context.ts";
import { drawingOf } from "../picture/Picture.tsx";
import { useScene, useView } from "../view.tsx";

function useLines(): Lines {
  const board = useBoard();
  const { state, outcome, labels } = board;
  const { moment, round, hasLog } = useView();
  if (moment) return { ...board, tip: labels.event(moment.event, state) };
  const loser = outcome?.winner ? labels.team(outcome.winner === 1 ? "B" : "A") : undefined;
  return { ...board, tip: hasLog && labels.tip, ending: labels.endedBy(loser, round) };
}

/** Undo, Redo, Play, Step and New game. */
export const Controls: Part<ControlsProps> = /* @__PURE__ */ controlsPart(context, useBoard);

/** Why the match stopped or ended, the chosen line in full, or how to choose one. */
export const Message: Part = /* @__PURE__ */ messagePart(context, useLines);

/** The buttons that save what the board shows as an SVG or a PNG file. */
export const Save: Part = /* @__PURE__ */ savePart(context, useScene, drawingOf);
