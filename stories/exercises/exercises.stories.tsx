import type { Meta, StoryObj } from "@storybook/react-vite";
import { PythonExercise } from "gridplay/python";

export default {
  title: "Exercises",
  component: PythonExercise,
  parameters: { controls: { disable: true } },
  // The walkthroughs link here with it, and Storybook takes from an address only the args that it knows.
  argTypes: { defaultView: { options: ["task", "output", "results", "play", "console"] } },
  // Relative, so that the built Storybook works in any folder of a site.
  args: { indexURL: "pyodide/" },
} satisfies Meta<typeof PythonExercise>;

type Story = StoryObj<typeof PythonExercise>;

export const Santa: Story = { args: { game: "santa" } };
export const Quoridor: Story = { args: { game: "quoridor" } };
export const Gatherer: Story = { args: { game: "gatherer" } };
export const Battle: Story = { args: { game: "battle" } };
export const Botclean: Story = { name: "BotClean", args: { game: "botclean" } };
