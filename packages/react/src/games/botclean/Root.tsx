"use client";

import { type ForwardRefExoticComponent, forwardRef, type RefAttributes } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { FullProps } from "../../board/props.ts";
import { definition } from "./definition.ts";
import type { BotCleanBoardProps } from "./props.ts";
import { ViewContext } from "./view.ts";

/** The props of `Root`: those of `BotCleanBoard`, less the one that leaves out a part. */
export type RootProps = FullProps<Omit<BotCleanBoardProps, "showInput">>;

/** Holds a game of BotClean for the parts inside it. */
export const Root: ForwardRefExoticComponent<RootProps & RefAttributes<HTMLDivElement>> = forwardRef(
  ({ showCoordinates, showTrail, renderPiece, children, ...props }: RootProps, ref) => (
    <BoardRoot {...props} game={definition} rootRef={ref}>
      <ViewContext.Provider value={{ showCoordinates, showTrail, renderPiece }}>{children}</ViewContext.Provider>
    </BoardRoot>
  ),
);
Root.displayName = "BotClean.Root";
