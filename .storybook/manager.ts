import { addons } from "storybook/manager-api";
import { create } from "storybook/theming";

// These stories are whole pages with no controls, and the panel would take a third of the screen from them.
const PAGES = /^(welcome|handouts-(?!your-own)|lessons-|recipes-|tools-)/;

addons.setConfig({
  theme: create({ base: "light", brandTitle: "gridplay", colorSecondary: "#1f62c9" }),
  layoutCustomisations: { showPanel: ({ storyId }, isShown) => isShown && !PAGES.test(storyId ?? "") },
});
