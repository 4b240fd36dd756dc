import { type Direction, letterToward, type Point } from "gridplay/engines/gatherer";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { button } from "../board/parts.tsx";
import { moveOfKey, type PadMoves, pad } from "../pad/pad.tsx";
import type { GathererLabels } from "./labels.ts";
import type { GathererTable, OccupancyGridProps } from "./props.ts";
import { isSameCell } from "./scene.ts";

type Letter = Direction | "W";

const MOVES: PadMoves<Letter> = { moves: { up: "U", left: "L", centre: "W", right: "R", down: "D" }, centreKey: "." };

export interface Steering {
  /** Which gatherer is steered. The others wait. */
  readonly index: number;
  readonly pad: ReactElement;
  /** Takes over another gatherer that stands there, or else steps towards the cell. */
  onChoose(cell: Point): void;
  onKey(event: KeyboardEvent): boolean;
}

export function useSteering(
  table: GathererTable,
  engine: NonNullable<OccupancyGridProps["engine"]>,
  labels: GathererLabels,
): Steering {
  const { state, match, canAct } = table;
  const { gatherers } = state;
  const [chosen, choose] = useState(0);
  const index = chosen < gatherers.length ? chosen : 0;

  function play(tick: string): void {
    const hasBot = match && !match.isPerson(1);
    if (hasBot) match.pause();
    if (!table.act(tick) || !hasBot) return;
    // The pause that holds the bot holds chance too, and a person should not have to step past it.
    const result = engine.apply(state, tick);
    if (result.ok && engine.toAct(result.state) === "chance") match.stepForward();
  }

  const steer = (letter: Letter): void => play(letter.padStart(index + 1, "W").padEnd(gatherers.length, "W"));

  return {
    index,
    pad: pad(MOVES, {
      labels,
      onMove: steer,
      disabled: !!table.outcome,
      corner: button("give-up", labels.giveUp, () => play("S".repeat(gatherers.length)), { disabled: !canAct }),
    }),
    onChoose(cell) {
      const from = gatherers[index] as Point;
      const there = gatherers.flatMap((each, at) => (isSameCell(each, cell) ? [at] : []));
      const next = there.find((at) => at > index) ?? there[0];
      if (next !== undefined) choose(next);
      else steer(letterToward(from, cell, Math.abs(cell.x - from.x) >= Math.abs(cell.y - from.y) ? "x" : "y"));
    },
    onKey({ key, shiftKey }) {
      // Without Shift, the arrows are the cursor's.
      const letter = (shiftKey || !key.startsWith("Arrow")) && moveOfKey(MOVES, key);
      if (letter) steer(letter);
      return !!letter;
    },
  };
}
