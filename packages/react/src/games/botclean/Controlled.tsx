"use client";

import {
  type BotCleanAction,
  type BotCleanEvent,
  type BotCleanOptions,
  type BotCleanState,
  botclean,
} from "gridplay/engines/botclean";
import { forwardRef } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { GameDefinition } from "../../board/definition.ts";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps, ControlledProps as SharedProps } from "../../board/props.ts";
import { context } from "./context.ts";
import { figuresOf } from "./figures.ts";
import { type BotCleanLabels, botcleanLabels } from "./labels.ts";
import type { BotCleanLook } from "./picture/options.ts";
import { ViewContext } from "./view.ts";

const definition: GameDefinition<BotCleanOptions, BotCleanState, BotCleanAction, BotCleanEvent, BotCleanLabels> = {
  engine: botclean,
  context,
  labels: botcleanLabels,
  hasSecrets: true,
  canShow: (event) =>
    !["moved", "cleaned", "dirtied"].includes(event.type) || ("at" in event && Array.isArray(event.at)),
  facts(state, engine) {
    const { movesLeft, cleaned, score } = figuresOf(state, engine);
    return { "data-moves-left": movesLeft, "data-cleaned": cleaned, "data-score": score };
  },
};

export interface BotCleanControlledProps
  extends SharedProps<BotCleanOptions, BotCleanState, BotCleanAction, BotCleanEvent, BotCleanLabels>,
    BotCleanLook {}

/** The props of `Controlled`. */
export type ControlledProps = FullProps<BotCleanControlledProps>;

/** A `Root` for a game of BotClean that somebody else owns. It runs no match, and so ships none of the code for one. */
export const Controlled: BoardComponent<BotCleanControlledProps> = forwardRef(function Controlled(
  { showCoordinates, showTrail, renderPiece, children, ...props }: ControlledProps,
  ref,
) {
  return (
    <BoardRoot {...props} game={definition} rootRef={ref}>
      <ViewContext.Provider value={{ showCoordinates, showTrail, renderPiece }}>{children}</ViewContext.Provider>
    </BoardRoot>
  );
});
