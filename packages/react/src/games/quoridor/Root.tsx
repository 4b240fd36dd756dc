"use client";

import { type ForwardRefExoticComponent, forwardRef, type RefAttributes } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { FullProps } from "../../board/props.ts";
import { definition } from "./definition.ts";
import type { QuoridorBoardProps } from "./props.ts";
import { ViewProvider } from "./view.tsx";

/** The props of `Root`: those of `QuoridorBoard`, less the one that leaves out a part. */
export type RootProps = FullProps<Omit<QuoridorBoardProps, "showMoves">>;

/** Holds a game of Quoridor for the parts inside it. */
export const Root: ForwardRefExoticComponent<RootProps & RefAttributes<HTMLDivElement>> = forwardRef(
  ({ flipped, showPaths, showCoordinates, renderPiece, children, ...props }: RootProps, ref) => (
    <BoardRoot {...props} game={definition} rootRef={ref}>
      <ViewProvider flipped={flipped} showPaths={showPaths} showCoordinates={showCoordinates} renderPiece={renderPiece}>
        {children}
      </ViewProvider>
    </BoardRoot>
  ),
);
Root.displayName = "Quoridor.Root";
