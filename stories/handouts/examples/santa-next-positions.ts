import { Board, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ show }: WalkthroughTools<SantaState>): WalkthroughSteps {
  const b = new Board(8, 8);
  show(b);
  yield;
  yield b.getNextPos([2, 2]);
  b.createBikeStation(2, 2, 5);
  yield;
  b.createBikeStation(4, 4, 5);
  yield;
  yield b.getNextPos([2, 2]);
  yield console.log(String(b));
  yield b.drawBoard();
  yield b.isFree([2, 3]);
}
