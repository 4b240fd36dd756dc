import { BikeStation, Board, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ show }: WalkthroughTools<SantaState>): WalkthroughSteps {
  const b = new Board(8, 8);
  show(b);
  yield;
  yield b.xsize;
  yield console.log(String(b));
  const b1 = new BikeStation(2, 2, 4);
  yield;
  b.bikeStations.set([2, 2], b1);
  yield;
  yield console.log(String(b));
}
