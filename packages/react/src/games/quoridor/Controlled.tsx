"use client";

import {
  type QuoridorAction,
  type QuoridorEvent,
  type QuoridorOptions,
  type QuoridorState,
  quoridor,
} from "gridplay/engines/quoridor";
import { forwardRef } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { GameDefinition } from "../../board/definition.ts";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps, ControlledProps as SharedProps } from "../../board/props.ts";
import { context } from "./context.ts";
import { type QuoridorLabels, quoridorLabels } from "./labels.ts";
import type { QuoridorLook } from "./picture/options.ts";
import { ViewProvider } from "./view.tsx";

const definition: GameDefinition<QuoridorOptions, QuoridorState, QuoridorAction, QuoridorEvent, QuoridorLabels> = {
  engine: quoridor,
  context,
  labels: quoridorLabels,
  canShow(event) {
    if (event.type === "step") return typeof event.to === "string";
    return event.type !== "wall" || typeof event.wall === "string";
  },
  facts: ({ walls, wallsLeft }) => ({ "data-fences": walls.join(" "), "data-fences-in-hand": wallsLeft.join(" ") }),
};

export interface QuoridorControlledProps
  extends SharedProps<QuoridorOptions, QuoridorState, QuoridorAction, QuoridorEvent, QuoridorLabels>,
    QuoridorLook {}

/** The props of `Controlled`. */
export type ControlledProps = FullProps<QuoridorControlledProps>;

/** A `Root` for a game of Quoridor that somebody else owns. It runs no match, and so ships none of the code for one. */
export const Controlled: BoardComponent<QuoridorControlledProps> = forwardRef(function Controlled(
  { flipped, showPaths, showCoordinates, renderPiece, children, ...props }: ControlledProps,
  ref,
) {
  return (
    <BoardRoot {...props} game={definition} rootRef={ref}>
      <ViewProvider {...{ flipped, showPaths, showCoordinates, renderPiece }}>{children}</ViewProvider>
    </BoardRoot>
  );
});
