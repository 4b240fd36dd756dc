"use client";

import {
  greedyBot,
  randomBot,
  SANTA,
  type SantaAction,
  type SantaEvent,
  type SantaOptions,
  type SantaState,
  STUDENTS,
  santa,
} from "gridplay/engines/santa";
import { forwardRef } from "react";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import type { UseMatchOptions } from "../../match/options.ts";
import { withUsualSeating } from "../../match/seating.ts";
import { type Habits, useOwnMatch } from "../../match/use-own-match.tsx";
import { Controlled, type SantaControlledProps } from "./Controlled.tsx";

export interface SantaRootProps extends SantaControlledProps, UseMatchOptions<SantaOptions, SantaState, SantaAction> {}

/** The props of `Root`: those of `Controlled`, and the options of a match. */
export type RootProps = FullProps<SantaRootProps>;

export const habits: Habits<SantaOptions, SantaState, SantaAction, SantaEvent> = {
  engine: santa,
  seating: (given) =>
    withUsualSeating({ bots: { [STUDENTS]: greedyBot, [SANTA]: randomBot }, playAs: [STUDENTS] }, given),
};

/** Holds a chase after Santa for the parts inside it. It runs a match of its own, unless it is given one or a `state`. */
export const Root: BoardComponent<SantaRootProps> = forwardRef(function Root(props: RootProps, ref) {
  return <Controlled {...useOwnMatch(habits, props)} ref={ref} />;
});
Root.displayName = "Santa.Root";
