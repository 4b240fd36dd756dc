"use client";

import type { Part } from "../../../board/define-part.tsx";
import { defineMessage } from "../../../parts/define-message.tsx";
import { context } from "../context.ts";
import { usePreview } from "../view.tsx";

function useObjection(): string | undefined {
  return usePreview().objection;
}

/** Why a move was refused or the previewed fence would be, why the match stopped, or a bot's reason. */
export const Message: Part = defineMessage(context, useObjection);
