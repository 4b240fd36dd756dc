import { render, screen } from "@testing-library/react";
import { BattleLog, TeamBuilder } from "gridplay/react";
import { battleDriver } from "gridplay/testing";
import { expect, test } from "vitest";
import { withHealer } from "./healer.ts";

test("the Healer is for sale in the builder", () => {
  render(<TeamBuilder engine={withHealer} battles={0} />);
  expect(screen.getByText("Healer").closest("li")).toHaveTextContent("300 goldMends the worst wound in its team.");
});

test("the Healer heals in the log", async () => {
  const options = { teamA: [{ type: "Healer", health: 100 }], teamB: ["Fighter"] };
  const board = battleDriver(render(<BattleLog engine={withHealer} options={options} autoPlay={false} />).container);
  await board.step();
  expect(board.lines()).toEqual(["Team A member Healer acts.", "Healed Healer to 600 hp."]);
  expect(board.team("A")).toEqual([{ type: "Healer", health: 600, mana: 30 }]);
});
