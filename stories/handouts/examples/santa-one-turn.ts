import { board1, loadFromText, type Player, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";
import { along, type SantaGiven } from "../support/santa-chance.ts";

export default function* ({ given, show }: WalkthroughTools<SantaState, SantaGiven>): WalkthroughSteps {
  // board1 is the text of board1.txt.
  const g = loadFromText(board1, {
    starts: given.starts,
    // Santa's random draws are the handout's.
    random: along(given.santaRoute),
  });
  show(g);
  yield;
  yield g.printGameState();
  yield g.board.drawBoard();
  yield g.turn;
  yield g.changeTurn();
  yield g.turn;
  yield g.lastXPos;
  yield g.movePlayer(g.players[0] as Player);
  yield g.movePlayer(g.players[1] as Player);
  yield g.movePlayer(g.players[2] as Player);
  yield g.movePlayer(g.players[3] as Player);
  yield g.board.drawBoard();
  yield g.printGameState();
}
