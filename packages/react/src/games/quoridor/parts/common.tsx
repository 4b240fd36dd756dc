"use client";

import type { ReactElement } from "react";
import type { Part } from "../../../board/define-part.tsx";
import { Button } from "../../../parts/Button.tsx";
import { type ControlsProps, controlsPart } from "../../../parts/MatchButtons.tsx";
import { type Lines, messagePart } from "../../../parts/message.tsx";
import { savePart } from "../../../parts/save/save-part.tsx";
import { context, useBoard } from "../context.ts";
import { drawingOf } from "../picture/Picture.tsx";
import { useScene } from "../use-scene.tsx";
import { usePreview, useView } from "../view.tsx";

const PATHS_ICON = "M5 20v-8h12V4m-4 4 4-4 4 4";
const FLIP_ICON = "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4";

function ViewButtons(): ReactElement {
  const { labels } = useBoard();
  const { hasPaths, togglePaths, flip } = useView();
  return (
    <>
      <Button command="paths" label={labels.paths} icon={PATHS_ICON} pressed={hasPaths} onClick={togglePaths} />
      <Button command="flip" label={labels.flip} icon={FLIP_ICON} onClick={flip} />
    </>
  );
}

function useLines(): Lines {
  const board = useBoard();
  return { ...board, tip: usePreview().objection, ending: board.labels.wonBy };
}

/** The buttons that show the paths and flip the board, and those of the match. */
export const Controls: Part<ControlsProps> = /* @__PURE__ */ controlsPart(context, useBoard, ViewButtons);

/** Why a move was refused or the previewed fence would be, why the match stopped or ended, or a bot's reason. */
export const Message: Part = /* @__PURE__ */ messagePart(context, useLines);

/** The buttons that save what the board shows as an SVG or a PNG file. */
export const Save: Part = /* @__PURE__ */ savePart(context, useScene, drawingOf);
