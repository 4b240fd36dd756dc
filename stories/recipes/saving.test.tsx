import { render } from "@testing-library/react";
import { quoridorDriver } from "gridplay/testing";
import { expect, test } from "vitest";
import { SavedGame } from "./SavedGame.tsx";

test("a game against the computer outlives a reload", async () => {
  const page = render(<SavedGame />);
  const board = quoridorDriver(page.container);
  await board.placeFence("e3h");
  await board.waitForTurn();
  const moves = board.moves();
  page.unmount();

  const reloaded = quoridorDriver(render(<SavedGame />).container);
  expect(reloaded.fences()).toContain("e3h");
  expect(reloaded.moves()).toEqual(moves);
  expect(moves).toHaveLength(2);
});
