import { type BattleState, Fighter, Game, type GameOptions, Mage } from "gridplay/engines/battle";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ given, show }: WalkthroughTools<BattleState, GameOptions>): WalkthroughSteps {
  // The teams are given, so neither is bought with the gold.
  const { teamA, teamB } = given;
  const game = new Game(1000, [Fighter, Mage], true, 0, { teamA, teamB });
  show(game);
  yield;
  yield game.takeTurn(0);
}
