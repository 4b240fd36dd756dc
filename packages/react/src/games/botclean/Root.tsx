"use client";

import { type BotCleanAction, type BotCleanOptions, type BotCleanState, botclean } from "gridplay/engines/botclean";
import { forwardRef } from "react";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import type { UseMatchOptions } from "../../match/options.ts";
import { useOwnMatch } from "../../match/use-own-match.tsx";
import { type BotCleanControlledProps, Controlled } from "./Controlled.tsx";

export interface BotCleanRootProps
  extends BotCleanControlledProps,
    UseMatchOptions<BotCleanOptions, BotCleanState, BotCleanAction> {}

/** The props of `Root`: those of `Controlled`, and the options of a match. */
export type RootProps = FullProps<BotCleanRootProps>;

export const habits = { engine: botclean, delayMs: 300 };

/** Holds a game of BotClean for the parts inside it. It runs a match of its own, unless it is given one or a `state`. */
export const Root: BoardComponent<BotCleanRootProps> = forwardRef(function Root(props: RootProps, ref) {
  return <Controlled {...useOwnMatch(habits, props)} ref={ref} />;
});
Root.displayName = "BotClean.Root";
