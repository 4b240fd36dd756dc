import type { Meta, StoryObj } from "@storybook/react-vite";
import { QuoridorBoard } from "gridplay/react";
import { quoridorDriver } from "gridplay/testing";
import { expect } from "storybook/test";
import source from "./saving.test.tsx?raw";

export default { title: "Recipes/Testing" } satisfies Meta;

export const Testing: StoryObj = {
  render: () => (
    <div className="page">
      <h1>Testing a component that holds a board</h1>
      <p>
        A driver plays a board as a user would, and reads it back. It needs no mocks in jsdom, and works with fake
        timers and with your own labels. This test is of the recipe <b>Saving a game</b>:
      </p>
      <pre>{source}</pre>
      <p>
        Drivers work in a story's play function too. One has just played this board, and been refused its last step.
      </p>
      <QuoridorBoard />
    </div>
  ),
  play: async ({ canvasElement }) => {
    const board = quoridorDriver(canvasElement);
    await board.movePawn("e2");
    await board.placeFence("e2h");
    await board.movePawn("e3");
    await expect(board.pawn(1)).toBe("e2");
    await expect(board.refusal()).toBe("A fence blocks that step.");
  },
};
