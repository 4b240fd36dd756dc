import { createMatch } from "gridplay/engines";
import { type BotCleanCell, type BotCleanState, botclean, inputOf, nextMove } from "gridplay/engines/botclean";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

type Given = { dirt: BotCleanCell[] };

export default function* ({ given, show, pause }: WalkthroughTools<BotCleanState, Given>): WalkthroughSteps {
  const options = { dirt: given.dirt.slice(0, 1) };
  const game = createMatch(botclean, { options });
  show(() => game.state);
  yield;
  for (const dirt of given.dirt) {
    if (game.step > 0) game.play({ dirt });
    while (botclean.toAct(game.state) === 1) {
      const { row, col, board } = inputOf(game.state);
      const move = nextMove(row, col, board);
      console.log([...board, move].join("\n"));
      pause();
      game.play(move);
    }
  }
  yield;
}
