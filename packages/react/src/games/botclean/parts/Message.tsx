"use client";

import type { Part } from "../../../board/define-part.tsx";
import { defineMessage } from "../../../parts/define-message.tsx";
import { context, useBoard } from "../context.ts";

function useTip(): string | undefined {
  const { state, canAct, labels } = useBoard();
  return canAct && state.moves === 0 ? labels.tip : undefined;
}

/** Why a move was refused or the match stopped, how to play, or a bot's reason. */
export const Message: Part = defineMessage(context, useTip);
