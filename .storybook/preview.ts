import type { Decorator, Preview } from "@storybook/react-vite";
import "./preview.css";

const withScheme: Decorator = (story, { globals }) => {
  document.documentElement.dataset.scheme = globals.scheme;
  return story();
};

const preview: Preview = {
  decorators: [withScheme],
  initialGlobals: { scheme: "system" },
  globalTypes: {
    scheme: {
      description: "Light or dark",
      toolbar: { icon: "mirror", items: ["system", "light", "dark"], dynamicTitle: true },
    },
  },
  parameters: {
    a11y: { test: "error" },
    backgrounds: { disable: true },
    docs: { codePanel: true, source: { type: "code" } },
    options: {
      storySort: {
        order: [
          "Welcome",
          "Play",
          "Tutorial",
          "Guides",
          ["Overview", "Embed", "Browse", "Test", "Teach", "Games", "Project"],
          "Reference",
          ["Overview", "react", "engines", "*", "Other types"],
          "Boards",
          "Handouts",
          ["Santa", "Quoridor", "Gatherer", "Battle", "BotClean", "Your own"],
          "Exercises",
          "Lessons",
          "Recipes",
          "Tools",
        ],
      },
    },
  },
};

export default preview;
