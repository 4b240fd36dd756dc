import { createMatch } from "gridplay/engines";
import { type BotCleanState, botclean, formatInput, nextMove } from "gridplay/engines/botclean";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ show }: WalkthroughTools<BotCleanState>): WalkthroughSteps {
  const board = ["b---d", "-----", "-----", "-----", "-----"];
  const game = createMatch(botclean, { options: { board } });
  show(() => game.state);
  yield;
  const move = nextMove(0, 0, board);
  yield console.log(move);
  game.play(move);
  yield console.log(formatInput(game.state));
}
