"use client";

import { type ForwardRefExoticComponent, forwardRef, type RefAttributes } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { FullProps } from "../../board/props.ts";
import { definition } from "./definition.ts";
import type { SantaMapProps } from "./props.ts";
import { ViewProvider } from "./view.tsx";

/** The props of `Root`: those of `SantaMap`, less the one that leaves out a part. */
export type RootProps = FullProps<Omit<SantaMapProps, "showMoves">>;

/** Holds a chase after Santa for the parts inside it. */
export const Root: ForwardRefExoticComponent<RootProps & RefAttributes<HTMLDivElement>> = forwardRef(
  ({ showCoordinates, showRoute, windowSize, renderPiece, children, ...props }: RootProps, ref) => (
    <BoardRoot {...props} game={definition} rootRef={ref}>
      <ViewProvider
        viewer={props.viewer}
        showCoordinates={showCoordinates}
        showRoute={showRoute}
        windowSize={windowSize}
        renderPiece={renderPiece}
      >
        {children}
      </ViewProvider>
    </BoardRoot>
  ),
);
Root.displayName = "Santa.Root";
