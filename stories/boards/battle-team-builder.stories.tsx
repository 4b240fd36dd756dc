import type { Meta, StoryObj } from "@storybook/react-vite";
import { battle } from "gridplay/engines/battle";
import { TeamBuilder } from "gridplay/react";
import { expect, fn } from "storybook/test";
import { choiceOf, frameArgTypes, noControl, objectControl } from "../support/board-controls.ts";
import { example } from "../support/example.tsx";
import { playground } from "../support/playground.tsx";

export default {
  title: "Boards/Battle/TeamBuilder",
  component: TeamBuilder,
  argTypes: {
    ...frameArgTypes,
    // Storybook drops a partly changed list of check boxes from the address.
    availTypes: choiceOf({
      "Three types": ["Fighter", "Mage", "Archmage"],
      "All five types": battle.resolve().availTypes,
    }),
    defaultValue: objectControl,
    value: noControl,
    onOdds: noControl,
    onWatch: noControl,
  },
} satisfies Meta<typeof TeamBuilder>;

/** Spend the gold that is left, and see the odds move. `availTypes` has two more types for the shop. */
export const Playground: StoryObj = {
  ...playground({ name: "TeamBuilder" }),
  args: {
    defaultValue: { teamA: ["Archmage", "Mage", "Fighter"], teamB: ["Mage", "Mage", "Mage", "Fighter", "Fighter"] },
    // With all five types, the odds fall below a laptop's screen.
    availTypes: "Three types",
    gold: 1000,
    battles: 2000,
    seed: 0,
    onChange: fn(),
    onOdds: fn(),
  },
};

export const LimitTheShop: StoryObj = {
  name: "Limit the shop",
  ...example("battle-team-builder/LimitTheShop"),
};

export const KeepTheLineUpInYourApp: StoryObj = {
  name: "Keep the line-up in your app",
  ...example("battle-team-builder/KeepTheLineUpInYourApp"),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole("button", { name: "Add Mage to Team A" }));
    await expect(canvas.getByText('{"teamA":["Mage"]}')).toBeVisible();
  },
};

export const WatchABattleBehindTheOdds: StoryObj = {
  name: "Watch a battle behind the odds",
  ...example("battle-team-builder/WatchABattleBehindTheOdds"),
};

export const SellAClassOfYourOwn: StoryObj = {
  name: "Sell a class of your own",
  ...example("battle-team-builder/SellAClassOfYourOwn"),
};

export const TranslateAndRestyleIt: StoryObj = {
  name: "Translate and restyle it",
  ...example("battle-team-builder/TranslateAndRestyleIt"),
};
