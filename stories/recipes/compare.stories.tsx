import type { Meta, StoryObj } from "@storybook/react-vite";
import { botclean, botcleanBot } from "gridplay/engines/botclean";
import { board1, parseBoardFile, santa, santaBot } from "gridplay/engines/santa";
import { BotCleanBoard, Compare } from "gridplay/react";

export default { title: "Recipes/Compare bots" } satisfies Meta;

/** Any bots on the same seeds, by the game's score. Choose a bar to replay its games. */
export const Scores: StoryObj = {
  render: () => (
    <Compare
      engine={botclean}
      board={BotCleanBoard}
      bots={{ Random: botcleanBot("random"), Sweep: botcleanBot("sweep"), Nearest: botcleanBot("nearest") }}
      games={100}
    />
  ),
};

/** A game with no score counts wins. With no `board`, there is only the plot. */
export const Wins: StoryObj = {
  render: () => (
    <Compare
      engine={santa}
      options={parseBoardFile(board1)}
      seat={2}
      seats={{ 1: santaBot("greedy") }}
      bots={{ "Random Santa": santaBot("random"), "Evasive Santa": santaBot("evasive") }}
      games={50}
    />
  ),
};

/** Your own measure, over set-ups instead of bots, started by a button. */
export const OwnMeasure: StoryObj = {
  render: () => (
    <Compare
      engine={botclean}
      board={BotCleanBoard}
      options={{ variant: "partial" }}
      seats={{ 1: botcleanBot("explorer") }}
      bots={{ "From a corner": {}, "From the centre": { options: { row: 2, col: 2 } } }}
      measure={(state) => state.moves}
      labels={{ measure: "Moves to clean the grid" }}
      games={500}
      autoRun={false}
    />
  ),
};
