import type { Meta, StoryObj } from "@storybook/react-vite";
import { battle } from "gridplay/engines/battle";
import { BattleLog } from "gridplay/react";
import { battleDriver } from "gridplay/testing";
import { expect, fn } from "storybook/test";
import { boardArgTypes, noControl } from "../support/board-controls.ts";
import { example } from "../support/example.tsx";
import { playground } from "../support/playground.tsx";

export default {
  title: "Boards/Battle",
  component: BattleLog,
  argTypes: {
    ...boardArgTypes,
    defaultFilter: { control: "select", options: ["A1", "A2", "B1", "B2"] },
    // Chance plays every turn.
    seats: noControl,
    playAs: noControl,
    viewer: noControl,
  },
} satisfies Meta<typeof BattleLog>;

/** Choose a line to see the teams at that moment, or a member to see only its turns. */
export const Playground: StoryObj = {
  ...playground({ name: "BattleLog", engine: battle }),
  args: {
    options: {
      teamA: ["Archmage", "Berserker", "Fighter", "Fighter"],
      teamB: ["Necromancer", "Mage", "Mage", "Berserker"],
    },
    seed: 16,
    autoPlay: true,
    delayMs: 900,
    showLog: true,
    controls: true,
    onEnd: fn(),
  },
};

export const BuyTeamsAtRandom: StoryObj = {
  name: "Buy teams at random",
  ...example("battle/BuyTeamsAtRandom"),
};

export const StepThroughADuel: StoryObj = {
  name: "Step through a duel",
  ...example("battle/StepThroughADuel"),
  play: async ({ canvasElement }) => {
    const board = battleDriver(canvasElement);
    await board.step();
    await expect(board.lines()).toContain("Fighter hurt with remaining hp 800.");
  },
};

export const FollowOneMember: StoryObj = {
  name: "Follow one member",
  ...example("battle/FollowOneMember"),
};

export const AddAClassOfYourOwn: StoryObj = {
  name: "Add a class of your own",
  ...example("battle/AddAClassOfYourOwn"),
};

export const ReplayABattle: StoryObj = {
  name: "Replay a battle",
  ...example("battle/ReplayABattle"),
};

export const DrawADiagram: StoryObj = {
  name: "Draw a diagram",
  ...example("battle/DrawADiagram"),
};

export const KeepTheStateInYourApp: StoryObj = {
  name: "Keep the state in your app",
  ...example("battle/KeepTheStateInYourApp"),
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole("button", { name: "Next turn" }));
    await expect(battleDriver(canvasElement).lineCount()).toBeGreaterThan(0);
  },
};

export const ShowAVeryLongLog: StoryObj = {
  name: "Show a very long log",
  ...example("battle/ShowAVeryLongLog"),
};

export const ReactToTheEndOfABattle: StoryObj = {
  name: "React to the end of a battle",
  ...example("battle/ReactToTheEndOfABattle"),
};

export const TranslateIt: StoryObj = {
  name: "Translate it",
  ...example("battle/TranslateIt"),
};

export const ChangeTheLook: StoryObj = {
  name: "Change the look",
  ...example("battle/ChangeTheLook"),
};

export const HandleBadInput: StoryObj = {
  name: "Handle bad input",
  ...example("battle/HandleBadInput"),
};
