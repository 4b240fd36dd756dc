"use client";

import { type Context, createContext, type ReactNode } from "react";
import type { QuoridorLabels } from "./labels.ts";
import type { QuoridorTable } from "./props.ts";

/** What a board tells its children. It lets the hint be a component of its own, which a page without one does not ship. */
export interface Panel {
  readonly table: QuoridorTable;
  readonly labels: QuoridorLabels;
  readonly flipped: boolean;
  readonly nonce: string | undefined;
  /** Puts a drawing on the board, under the pawns. */
  suggest(drawing: ReactNode): void;
}

export const PanelContext: Context<Panel | null> = /* @__PURE__ */ createContext<Panel | null>(null);
