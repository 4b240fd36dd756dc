"use client";

import type { Seat, Seats } from "gridplay/engines";
import {
  greedyBot,
  randomBot,
  SANTA,
  type SantaAction,
  type SantaState,
  STUDENTS,
  santa,
} from "gridplay/engines/santa";
import { forwardRef } from "react";
import { type BoardComponent, createBoard } from "../board/create-board.tsx";
import { gridCss } from "../grid/styles.ts";
import { santaLabels } from "./labels.ts";
import type { SantaMapProps } from "./props.ts";
import { SantaView } from "./SantaView.tsx";
import { santaCss } from "./styles.ts";

/** The handout's bots, in the seats that the user does not play. */
function opponents(playAs: readonly Seat[] = [STUDENTS]): Seats<SantaState, SantaAction> {
  return {
    ...(!playAs.includes(STUDENTS) && { [STUDENTS]: greedyBot }),
    ...(!playAs.includes(SANTA) && { [SANTA]: randomBot }),
  };
}

const Board: BoardComponent<SantaMapProps> = /* @__PURE__ */ (() =>
  createBoard({
    engine: santa,
    View: SantaView,
    labels: santaLabels,
    css: gridCss + santaCss,
    seatCount: ({ mover, winner }) => (mover === null && winner === null ? 0 : 2),
    hasSecrets: true,
    seats: opponents(),
  }))();

const WithOpponents = /* @__PURE__ */ forwardRef<HTMLDivElement, SantaMapProps>((props, ref) => (
  <Board {...props} seats={props.seats ?? opponents(props.playAs)} ref={ref} />
));

/** Students chase a hidden Santa. With no props the user plays the students, against a random Santa. */
export const SantaMap: BoardComponent<SantaMapProps> = /* @__PURE__ */ (() =>
  Object.assign(WithOpponents, { game: Board.game, defaults: Board.defaults }))();
