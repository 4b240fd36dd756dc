import type { StoryObj } from "@storybook/react-vite";
import type { ComponentType } from "react";

const components = import.meta.glob<ComponentType>("../boards/*/*.tsx", { eager: true, import: "default" });
const sources = import.meta.glob<string>("../boards/*/*.tsx", { eager: true, import: "default", query: "?raw" });

/** The story of a file under `boards`, such as `"quoridor/DrawADiagram"`. The code shown is the file that runs. */
export function example(file: string): Pick<StoryObj, "parameters" | "render"> {
  const path = `../boards/${file}.tsx`;
  const Example = components[path];
  if (!Example) throw new Error(`There is no example at stories/boards/${file}.tsx.`);
  return {
    parameters: {
      controls: { disable: true },
      actions: { disable: true },
      interactions: { disable: true },
      docs: { source: { code: sources[path], language: "tsx" } },
    },
    render: () => <Example />,
  };
}
