"use client";

import {
  type GathererAction,
  type GathererEvent,
  type GathererOptions,
  type GathererState,
  gatherer,
  xThenYBot,
} from "gridplay/engines/gatherer";
import { forwardRef } from "react";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import type { UseMatchOptions } from "../../match/options.ts";
import { withUsualSeating } from "../../match/seating.ts";
import { type Habits, useOwnMatch } from "../../match/use-own-match.tsx";
import { Controlled, type GathererControlledProps } from "./Controlled.tsx";

export interface GathererRootProps
  extends GathererControlledProps,
    UseMatchOptions<GathererOptions, GathererState, GathererAction> {}

/** The props of `Root`: those of `Controlled`, and the options of a match. */
export type RootProps = FullProps<GathererRootProps>;

export const habits: Habits<GathererOptions, GathererState, GathererAction, GathererEvent> = {
  engine: gatherer,
  seating: (given) => withUsualSeating({ bots: { 1: xThenYBot }, playAs: [1], isShared: true }, given),
  delayMs: 120,
};

/** Holds a gatherer's world for the parts inside it. It runs a match of its own, unless it is given one or a `state`. */
export const Root: BoardComponent<GathererRootProps> = forwardRef(function Root(props: RootProps, ref) {
  // A grid is the app's own, so no match is run beside it.
  const isLone = props.grid === undefined && !props.match && props.state === undefined;
  const paintable = props.paintable ?? (isLone || undefined);
  return <Controlled {...useOwnMatch(habits, { ...props, paintable }, isLone)} ref={ref} />;
});
Root.displayName = "Gatherer.Root";
