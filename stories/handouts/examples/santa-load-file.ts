import { board1, loadFromText, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";
import type { SantaGiven } from "../support/santa-chance.ts";

export default function* ({ given, show }: WalkthroughTools<SantaState, SantaGiven>): WalkthroughSteps {
  // A browser has no files: board1 is the text of board1.txt.
  // In Node, gridplay/node has loadFromFile("board1.txt").
  const g = loadFromText(board1, { starts: given.starts });
  show(g);
  yield;
  yield g.board.drawBoard();
}
