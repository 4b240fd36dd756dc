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
          [
            "Overview",
            "Embed",
            [
              "Embedding a board",
              "Building your own layout",
              "Theming",
              "Pictures",
              "Your own maps",
              "The custom element and share links",
              "Playing online",
              "Adding a game",
            ],
            "Browse",
            ["The Storybook", "Records and files", "The command line"],
            "Test",
            ["Testing a component that holds a board", "Bots and the judge", "Comparing bots"],
            "Teach",
            ["Teaching with gridplay", "Watching a search", "Grading", "Python in the page"],
            "Games",
            ["Quoridor", "Catch Santa", "Gatherer", "Battle", "BotClean"],
            "Project",
            ["Performance", "Changelog", "Architecture", "Contributing"],
          ],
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
