"use client";

import type { Part } from "../../../board/define-part.tsx";
import { defineMessage } from "../../../parts/define-message.tsx";
import { context, useBoard } from "../context.ts";
import { useView } from "../view.tsx";

function useTip(): string | undefined {
  const { state, labels } = useBoard();
  return useView().steering.isOn && state.tick === 0 ? labels.tip : undefined;
}

/** Why a move was refused or the match stopped, how to steer, or a bot's reason. */
export const Message: Part = defineMessage(context, useTip);
