import { Board, Game, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";
import type { SantaGiven } from "../support/santa-chance.ts";

export default function* ({ given, show }: WalkthroughTools<SantaState, SantaGiven>): WalkthroughSteps {
  const b = new Board(8, 8);
  show(b);
  yield;
  const names = ["Benjamin", "Noemie", "Maxi"];
  const g = new Game(b, names, { starts: given.starts });
  show(g);
  yield;
  yield g.printGameState();
  yield g.board.drawBoard();
}
