import type { Meta, StoryObj } from "@storybook/react-vite";
import { gathererDriver } from "gridplay/testing";
import { expect } from "storybook/test";
import { recipe } from "../support/recipe.tsx";
import { MappingRobot } from "./MappingRobot.tsx";
import source from "./MappingRobot.tsx?raw";

export default { title: "Recipes/A robot maps a room", parameters: { controls: { disable: true } } } satisfies Meta;

export const ARobotMapsARoom: StoryObj = {
  name: "A robot maps a room",
  ...recipe(
    "A robot maps a room",
    "A ROS map, with the way driven in red and the plan in green. Choose a cell to send the robot there. Zoom with two fingers, or with Control and the wheel.",
    <MappingRobot />,
    source,
  ),
  play: async ({ canvasElement }) => {
    await expect(gathererDriver(canvasElement).size()).toEqual({ width: 240, height: 150 });
  },
};
