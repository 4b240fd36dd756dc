"use client";

import type { Part } from "../../../board/define-part.tsx";
import { defineMessage } from "../../../parts/define-message.tsx";
import { context, useBoard } from "../context.ts";
import { useView } from "../view.tsx";

function useTip(): string | undefined {
  const { state, labels } = useBoard();
  const { moment, hasLog } = useView();
  if (moment) return labels.event(moment.event, state);
  return hasLog ? labels.tip : undefined;
}

/** Why the match stopped, the chosen line in full, or how to choose one. */
export const Message: Part = defineMessage(context, useTip);
