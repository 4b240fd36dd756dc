"use client";

import { type ForwardRefExoticComponent, forwardRef, type RefAttributes } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { FullProps } from "../../board/props.ts";
import { definition } from "./definition.ts";
import type { BattleLogProps } from "./props.ts";
import { useSteadyEngine } from "./use-steady-engine.ts";
import { ViewProvider } from "./view.tsx";

/** The props of `Root`: those of `BattleLog`, less the one that leaves out a part. */
export type RootProps = FullProps<Omit<BattleLogProps, "showLog">>;

/** Holds a battle for the parts inside it. */
export const Root: ForwardRefExoticComponent<RootProps & RefAttributes<HTMLDivElement>> = forwardRef(function Root(
  { engine = definition.engine, defaultFilter, renderPiece, children, ...props }: RootProps,
  ref,
) {
  return (
    <BoardRoot {...props} engine={useSteadyEngine(engine)} game={definition} rootRef={ref}>
      <ViewProvider defaultFilter={defaultFilter} renderPiece={renderPiece}>
        {children}
      </ViewProvider>
    </BoardRoot>
  );
});
Root.displayName = "Battle.Root";
