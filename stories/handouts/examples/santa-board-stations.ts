import { Board, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ show }: WalkthroughTools<SantaState>): WalkthroughSteps {
  const b = new Board(8, 8);
  show(b);
  yield;
  yield b.hasBikeStation([4, 3]);
  yield b.drawBoard();
  yield b.getDistance([2, 2], [4, 4]);
  b.createBikeStation(1, 1, 2);
  yield;
  b.createBikeStation(8, 8, 4);
  yield;
  yield console.log(String(b));
  yield b.drawBoard();
  yield b.hasBikeStation([8, 8]);
}
