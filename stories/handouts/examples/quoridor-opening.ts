import { QuoridorGame, type QuoridorState } from "gridplay/engines/quoridor";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ show }: WalkthroughTools<QuoridorState>): WalkthroughSteps {
  const q = new QuoridorGame();
  show(q);
  yield;
  yield q.movePawn(2, [4, 7]);
  yield q.movePawn(1, [4, 1]);
  yield q.placeFence(1, "h", [6, 5]);
  yield q.movePawn(2, [4, 7]);
  yield q.placeFence(1, "h", [6, 5]);
  yield q.placeFence(2, "v", [3, 3]);
  yield q.isWinner(1);
  yield q.isWinner(2);
}
