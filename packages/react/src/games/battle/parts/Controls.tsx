"use client";

import type { Part } from "../../../board/define-part.tsx";
import { defineControls } from "../../../parts/define-controls.tsx";
import type { ControlsProps } from "../../../parts/MatchButtons.tsx";
import { context } from "../context.ts";

/** Undo, Redo, Play, Step and New game. */
export const Controls: Part<ControlsProps> = defineControls(context);
