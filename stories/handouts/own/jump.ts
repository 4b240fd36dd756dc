import { QuoridorGame, type QuoridorState } from "gridplay/engines/quoridor";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ show, pause }: WalkthroughTools<QuoridorState>): WalkthroughSteps {
  const q = new QuoridorGame();
  show(q);
  yield;
  for (const y of [1, 2, 3]) {
    q.movePawn(1, [4, y]);
    q.movePawn(2, [4, 8 - y]);
    pause();
  }
  yield q.movePawn(1, [4, 4]);
  yield q.movePawn(2, [4, 4]);
  yield q.movePawn(2, [4, 3]);
}
