"use client";

import {
  type BattleAction,
  type BattleEvent,
  type BattleOptions,
  type BattleState,
  battle,
  type MemberPlace,
  TEAM_NAMES,
} from "gridplay/engines/battle";
import { forwardRef } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { GameDefinition } from "../../board/definition.ts";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps, ControlledProps as SharedProps } from "../../board/props.ts";
import { context } from "./context.ts";
import { type BattleLabels, battleLabels } from "./labels.ts";
import type { BattleLook } from "./picture/options.ts";
import { ViewProvider } from "./view.tsx";

const isPlace = (place: MemberPlace | undefined): boolean => !!place && TEAM_NAMES.includes(place.team);

const definition: GameDefinition<BattleOptions, BattleState, BattleAction, BattleEvent, BattleLabels> = {
  engine: battle,
  context,
  labels: battleLabels,
  canShow: (event) =>
    isPlace(event.actor) &&
    Array.isArray(event.changes) &&
    event.changes.every(isPlace) &&
    (event.type !== "says" || typeof event.text === "string"),
  facts: ({ turns }) => ({ "data-turns": turns }),
};

export interface BattleControlledProps
  extends SharedProps<BattleOptions, BattleState, BattleAction, BattleEvent, BattleLabels>,
    BattleLook {
  /** A member, such as `"B2"`. At first the log shows only that member's turns. The user can change it. */
  readonly defaultFilter?: string;
}

/** The props of `Controlled`. */
export type ControlledProps = FullProps<BattleControlledProps>;

/** A `Root` for a battle that somebody else owns. It runs no match, and so ships none of the code for one. */
export const Controlled: BoardComponent<BattleControlledProps> = forwardRef(function Controlled(
  { defaultFilter, renderPiece, children, ...props }: ControlledProps,
  ref,
) {
  return (
    <BoardRoot {...props} game={definition} rootRef={ref}>
      <ViewProvider defaultFilter={defaultFilter} renderPiece={renderPiece}>
        {children}
      </ViewProvider>
    </BoardRoot>
  );
});
