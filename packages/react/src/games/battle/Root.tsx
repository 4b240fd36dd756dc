"use client";

import { type BattleAction, type BattleOptions, type BattleState, battle } from "gridplay/engines/battle";
import { forwardRef } from "react";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import type { UseMatchOptions } from "../../match/options.ts";
import { useOwnMatch } from "../../match/use-own-match.tsx";
import { type BattleControlledProps, Controlled } from "./Controlled.tsx";
import { useSteadyEngine } from "./use-steady-engine.ts";

export interface BattleRootProps
  extends BattleControlledProps,
    UseMatchOptions<BattleOptions, BattleState, BattleAction> {}

/** The props of `Root`: those of `Controlled`, and the options of a match. */
export type RootProps = FullProps<BattleRootProps>;

export const habits = { engine: battle, delayMs: 900 };

/** Holds a battle for the parts inside it. It runs a match of its own, unless it is given one or a `state`. */
export const Root: BoardComponent<BattleRootProps> = forwardRef(function Root(props: RootProps, ref) {
  const engine = useSteadyEngine(props.engine ?? habits.engine);
  return <Controlled {...useOwnMatch(habits, { ...props, engine })} ref={ref} />;
});
Root.displayName = "Battle.Root";
