import type { Meta, StoryObj } from "@storybook/react-vite";
import { botclean, botcleanBot, botcleanBotNames } from "gridplay/engines/botclean";
import { BotCleanBoard } from "gridplay/react";
import { botcleanDriver } from "gridplay/testing";
import { expect, fn } from "storybook/test";
import { soloArgTypes } from "../support/board-controls.ts";
import { example } from "../support/example.tsx";
import { playground } from "../support/playground.tsx";
import { seatChoices } from "../support/seat-choices.ts";

const seats = seatChoices(
  "botclean",
  botcleanBot,
  Object.fromEntries(botcleanBotNames.map((name) => [name, { 1: name }])),
);

export default {
  title: "Boards/BotClean",
  component: BotCleanBoard,
  argTypes: { ...soloArgTypes, seats: seats.argType },
} satisfies Meta<typeof BotCleanBoard>;

/** Try the variants "classic", "large" and "partial" in `options`. Only "partial" hides anything from a `viewer`. */
export const Playground: StoryObj = {
  ...playground({ name: "BotCleanBoard", engine: botclean, seats }),
  args: {
    options: { variant: "stochastic" },
    seed: 7,
    autoPlay: true,
    delayMs: 300,
    showCoordinates: true,
    showInput: true,
    showTrail: true,
    controls: true,
    onAction: fn(),
    onEnd: fn(),
  },
};

export const LayOutYourOwnGrid: StoryObj = {
  name: "Lay out your own grid",
  ...example("botclean/LayOutYourOwnGrid"),
};

export const HideTheDirt: StoryObj = {
  name: "Hide the dirt",
  ...example("botclean/HideTheDirt"),
};

export const WatchABotPlan: StoryObj = {
  name: "Watch a bot plan",
  ...example("botclean/WatchABotPlan"),
};

export const ReplayAGame: StoryObj = {
  name: "Replay a game",
  ...example("botclean/ReplayAGame"),
};

export const StoreAndResumeAGame: StoryObj = {
  name: "Store and resume a game",
  ...example("botclean/StoreAndResumeAGame"),
  play: async ({ canvas, canvasElement }) => {
    const board = botcleanDriver(canvasElement);
    const before = canvas.getByText(/characters to store/).textContent;
    await board.play("DOWN");
    await expect(board.robot()).toEqual([1, 0]);
    await expect(canvas.getByText(/characters to store/).textContent).not.toBe(before);
  },
};

export const DrawADiagram: StoryObj = {
  name: "Draw a diagram",
  ...example("botclean/DrawADiagram"),
};

export const KeepTheStateInYourApp: StoryObj = {
  name: "Keep the state in your app",
  ...example("botclean/KeepTheStateInYourApp"),
  play: async ({ canvasElement }) => {
    const driver = botcleanDriver(canvasElement);
    await driver.play("DOWN", "RIGHT", "CLEAN");
    await expect(driver.cleaned()).toBe(1);
  },
};

export const ChangeTheScoring: StoryObj = {
  name: "Change the scoring",
  ...example("botclean/ChangeTheScoring"),
};

export const ReactToTheEndOfAGame: StoryObj = {
  name: "React to the end of a game",
  ...example("botclean/ReactToTheEndOfAGame"),
};

export const TranslateIt: StoryObj = {
  name: "Translate it",
  ...example("botclean/TranslateIt"),
};

export const ChangeTheLook: StoryObj = {
  name: "Change the look",
  ...example("botclean/ChangeTheLook"),
};

export const HandleBadInput: StoryObj = {
  name: "Handle bad input",
  ...example("botclean/HandleBadInput"),
};
