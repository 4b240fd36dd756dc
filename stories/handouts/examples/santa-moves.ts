import { Player, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";
import { sketch } from "../support/sketch.ts";

export default function* ({ show }: WalkthroughTools<SantaState>): WalkthroughSteps {
  const p1 = new Player("Benjamin", 4, 3, "student", 4);
  show(() => sketch(p1));
  yield;
  yield console.log(String(p1));
  yield p1.move(5, 3);
  yield p1.energy;
  yield p1.move(1, 1);
  yield p1.energy;
  const p2 = new Player("Maxi", 5, 5, "santa", 100);
  show(() => sketch(p1, p2));
  yield;
  yield console.log(String(p2));
  yield p2.move(2, 2);
}
