"use client";

import {
  type SantaAction,
  type SantaEvent,
  type SantaOptions,
  type SantaState,
  santa,
  turnsToSighting,
} from "gridplay/engines/santa";
import { forwardRef } from "react";
import { BoardRoot } from "../../board/BoardRoot.tsx";
import type { GameDefinition } from "../../board/definition.ts";
import type { BoardComponent } from "../../board/preset.ts";
import type { FullProps, ControlledProps as SharedProps } from "../../board/props.ts";
import { context } from "./context.ts";
import { type SantaLabels, santaLabels } from "./labels.ts";
import type { SantaLook } from "./picture/options.ts";
import { listedPlayers } from "./picture/players.ts";
import { ViewProvider } from "./view.tsx";

const definition: GameDefinition<SantaOptions, SantaState, SantaAction, SantaEvent, SantaLabels> = {
  engine: santa,
  context,
  labels: santaLabels,
  hasSecrets: true,
  canShow(event) {
    if (event.type === "catch") return Array.isArray(event.at);
    const isTravel = event.type === "student-move" || event.type === "santa-ride";
    return !isTravel || (Array.isArray(event.from) && Array.isArray(event.to));
  },
  facts: (state) => ({
    "data-turn": state.turn,
    "data-route": state.route?.join(" "),
    "data-sighting": state.sighting?.position,
    "data-turns-to-sighting": state.mover === null ? undefined : turnsToSighting(state.turn),
    "data-players": JSON.stringify(listedPlayers(state).map((index) => state.players[index])),
    "data-mover": state.mover === null ? undefined : JSON.stringify(state.players[state.mover]),
  }),
};

export interface SantaControlledProps
  extends SharedProps<SantaOptions, SantaState, SantaAction, SantaEvent, SantaLabels>,
    SantaLook {}

/** The props of `Controlled`. */
export type ControlledProps = FullProps<SantaControlledProps>;

/** A `Root` for a chase after Santa that somebody else owns. It runs no match, and so ships none of the code for one. */
export const Controlled: BoardComponent<SantaControlledProps> = forwardRef(function Controlled(
  { showCoordinates, showRoute, windowSize, renderPiece, children, ...props }: ControlledProps,
  ref,
) {
  return (
    <BoardRoot {...props} game={definition} rootRef={ref}>
      <ViewProvider hasViewer={props.viewer !== undefined} {...{ showCoordinates, showRoute, windowSize, renderPiece }}>
        {children}
      </ViewProvider>
    </BoardRoot>
  );
});
