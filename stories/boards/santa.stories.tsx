import type { Meta, StoryObj } from "@storybook/react-vite";
import { santa, santaBot } from "gridplay/engines/santa";
import { SantaMap } from "gridplay/react";
import { santaDriver } from "gridplay/testing";
import { expect, fn } from "storybook/test";
import { boardArgTypes } from "../support/board-controls.ts";
import { example } from "../support/example.tsx";
import { playground } from "../support/playground.tsx";
import { seatChoices } from "../support/seat-choices.ts";

const seats = seatChoices("santa", santaBot, {
  "Two people": {},
  "You against an evasive Santa": { 2: "evasive" },
  "Trackers against you": { 1: "tracker" },
  "Greedy students against a random Santa": { 1: "greedy", 2: "random" },
  "Trackers against an evasive Santa": { 1: "tracker", 2: "evasive" },
});

export default {
  title: "Boards/Santa",
  component: SantaMap,
  argTypes: { ...boardArgTypes, seats: seats.argType, windowSize: { control: { type: "number", min: 3, max: 40 } } },
} satisfies Meta<typeof SantaMap>;

/** You move the students, one after the other: click a dot. `showRoute` needs a `viewer` who sees Santa. */
export const Playground: StoryObj = {
  ...playground({ name: "SantaMap", engine: santa, seats }),
  args: {
    options: { xsize: 8, ysize: 8, players: ["Andi", "Maxi", "Kim", "Alex"] },
    seed: 3,
    autoPlay: true,
    delayMs: 500,
    showCoordinates: true,
    showMoves: true,
    showRoute: true,
    controls: true,
    onAction: fn(),
    onEnd: fn(),
  },
};

export const PlayAsSanta: StoryObj = {
  name: "Play as Santa",
  ...example("santa/PlayAsSanta"),
};

export const ShowAClassBothSides: StoryObj = {
  name: "Show a class both sides",
  ...example("santa/ShowAClassBothSides"),
};

export const LoadABoardFile: StoryObj = {
  name: "Load a board file",
  ...example("santa/LoadABoardFile"),
};

export const PlayOnAHugeMap: StoryObj = {
  name: "Play on a huge map",
  ...example("santa/PlayOnAHugeMap"),
};

export const ReplayAGame: StoryObj = {
  name: "Replay a game",
  ...example("santa/ReplayAGame"),
};

export const DrawADiagram: StoryObj = {
  name: "Draw a diagram",
  ...example("santa/DrawADiagram"),
};

export const KeepTheStateInYourApp: StoryObj = {
  name: "Keep the state in your app",
  ...example("santa/KeepTheStateInYourApp"),
  play: async ({ canvasElement }) => {
    const board = santaDriver(canvasElement);
    await board.play([2, 8]);
    await expect(board.mover()?.name).toBe("Maxi");
  },
};

export const ChangeTheRules: StoryObj = {
  name: "Change the rules",
  ...example("santa/ChangeTheRules"),
};

export const ReactToTheEndOfAGame: StoryObj = {
  name: "React to the end of a game",
  ...example("santa/ReactToTheEndOfAGame"),
  play: async ({ canvas, canvasElement }) => {
    await santaDriver(canvasElement).play([3, 7]);
    await expect(await canvas.findByText("A point for seat 1.")).toBeVisible();
  },
};

export const TranslateIt: StoryObj = {
  name: "Translate it",
  ...example("santa/TranslateIt"),
};

export const ChangeTheLook: StoryObj = {
  name: "Change the look",
  ...example("santa/ChangeTheLook"),
};

export const HandleBadInput: StoryObj = {
  name: "Handle bad input",
  ...example("santa/HandleBadInput"),
};
