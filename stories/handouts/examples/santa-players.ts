import { Player, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";
import { sketch } from "../support/sketch.ts";

export default function* ({ show }: WalkthroughTools<SantaState>): WalkthroughSteps {
  const p1 = new Player("Benjamin", 2, 4, "student", 4);
  show(() => sketch(p1));
  yield;
  yield console.log(String(p1));
  p1.position = [4, 3];
  yield;
  yield console.log(String(p1));
  p1.energy = 0;
  yield;
  yield console.log(String(p1));
  const p2 = new Player("Maxi", 5, 5, "santa", 100);
  show(() => sketch(p1, p2));
  yield;
  yield console.log(String(p2));
}
