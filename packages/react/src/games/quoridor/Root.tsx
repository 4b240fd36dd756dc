"use client";

import { type QuoridorAction, type QuoridorOptions, type QuoridorState, quoridor } from "gridplay/engines/quoridor";
import { forwardRef } from "react";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import type { UseMatchOptions } from "../../match/options.ts";
import { useOwnMatch } from "../../match/use-own-match.tsx";
import { Controlled, type QuoridorControlledProps } from "./Controlled.tsx";

export interface QuoridorRootProps
  extends QuoridorControlledProps,
    UseMatchOptions<QuoridorOptions, QuoridorState, QuoridorAction> {}

/** The props of `Root`: those of `Controlled`, and the options of a match. */
export type RootProps = FullProps<QuoridorRootProps>;

export const habits = { engine: quoridor };

/** Holds a game of Quoridor for the parts inside it. It runs a match of its own, unless it is given one or a `state`. */
export const Root: BoardComponent<QuoridorRootProps> = forwardRef(function Root(props: RootProps, ref) {
  return <Controlled {...useOwnMatch(habits, props)} ref={ref} />;
});
Root.displayName = "Quoridor.Root";
