import { type Direction, gatherer, letterToward, type Point } from "gridplay/engines/gatherer";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { button } from "../board/parts.tsx";
import type { GathererLabels } from "./labels.ts";
import type { GathererTable } from "./props.ts";
import { isSameCell } from "./scene.ts";

type Letter = Direction | "W";

const KEYS: Readonly<Record<string, Letter>> = { w: "U", a: "L", s: "D", d: "R", ".": "W" };
const SHIFTED_KEYS: Readonly<Record<string, Letter>> = {
  ArrowUp: "U",
  ArrowLeft: "L",
  ArrowDown: "D",
  ArrowRight: "R",
};

const PAD: readonly (readonly [Letter, string])[] = [
  ["L", "M19 12H5m6-6-6 6 6 6"],
  ["U", "M12 19V5m-6 6 6-6 6 6"],
  ["D", "M12 5v14m-6-6 6 6 6-6"],
  ["R", "M5 12h14m-6-6 6 6-6 6"],
  ["W", "M12 4a8 8 0 1 0 .01 0M12 8v4l3 2"],
];
const GIVE_UP_ICON = "M6 21V4h12l-3 4.5 3 4.5H6";

export interface Steering {
  /** Which gatherer is steered. The others wait. */
  readonly index: number;
  readonly pad: ReactElement;
  /** Takes over another gatherer that stands there, or else steps towards the cell. */
  onChoose(cell: Point): void;
  onKey(event: KeyboardEvent): boolean;
}

export function useSteering(table: GathererTable, labels: GathererLabels): Steering {
  const { state, match, canAct } = table;
  const { gatherers } = state;
  const [chosen, choose] = useState(0);
  const index = chosen < gatherers.length ? chosen : 0;

  function play(tick: string): void {
    const hasBot = match && !match.isPerson(1);
    if (hasBot) match.pause();
    if (!table.act(tick) || !hasBot) return;
    // The pause that holds the bot holds chance too, and a person should not have to step past it.
    const result = gatherer.apply(state, tick);
    if (result.ok && gatherer.toAct(result.state) === "chance") match.stepForward();
  }

  const steer = (letter: Letter): void => play(letter.padStart(index + 1, "W").padEnd(gatherers.length, "W"));

  return {
    index,
    pad: (
      <div className="gp-row">
        {PAD.map(([letter, icon]) => (
          <span key={letter}>
            {button(`steer-${letter}`, labels.steer(letter), () => steer(letter), { icon, disabled: !!table.outcome })}
          </span>
        ))}
        {button("give-up", labels.giveUp, () => play("S".repeat(gatherers.length)), {
          icon: GIVE_UP_ICON,
          disabled: !canAct,
        })}
      </div>
    ),
    onChoose(cell) {
      const from = gatherers[index] as Point;
      const there = gatherers.flatMap((each, at) => (isSameCell(each, cell) ? [at] : []));
      const next = there.find((at) => at > index) ?? there[0];
      if (next !== undefined) choose(next);
      else steer(letterToward(from, cell, Math.abs(cell.x - from.x) >= Math.abs(cell.y - from.y) ? "x" : "y"));
    },
    onKey({ key, shiftKey }) {
      const letter = KEYS[key.toLowerCase()] ?? (shiftKey ? SHIFTED_KEYS[key] : undefined);
      if (letter) steer(letter);
      return !!letter;
    },
  };
}
