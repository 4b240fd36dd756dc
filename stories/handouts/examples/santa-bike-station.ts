import { BikeStation, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";
import { sketch } from "../support/sketch.ts";

export default function* ({ show }: WalkthroughTools<SantaState>): WalkthroughSteps {
  const s = new BikeStation(2, 3, 5);
  show(() => sketch(s));
  yield;
  yield console.log(String(s));
  yield s.takeBike();
  yield s.bikeNumber;
  yield console.log(String(s));
}
