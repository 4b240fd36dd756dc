import { board2, loadFromText, type SantaState } from "gridplay/engines/santa";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";
import { along, type SantaGiven } from "../support/santa-chance.ts";

export default function* ({ given, show }: WalkthroughTools<SantaState, SantaGiven>): WalkthroughSteps {
  // board2 is the text of board2.txt.
  const g = loadFromText(board2, {
    starts: given.starts,
    // Santa's random draws are the handout's.
    random: along(given.santaRoute),
  });
  show(g);
  yield;
  yield g.play();
}
