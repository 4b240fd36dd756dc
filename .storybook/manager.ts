import { addons, types } from "storybook/manager-api";
import { create } from "storybook/theming";
import { PanelChooser } from "./panel-chooser.ts";

// These stories are whole pages with no controls, and the panel would take a third of the screen from them.
const PAGES = /^(welcome|tutorial|guides-|reference-|play-|handouts-(?!your-own)|exercises-|lessons-|recipes-|tools-)/;

addons.setConfig({
  theme: create({ base: "light", brandTitle: "gridplay", colorSecondary: "#1f62c9" }),
  // A board is as tall as it is wide, and a laptop has width to spare and no height.
  layout: { panelPosition: "right", navSize: 230, rightPanelWidth: 360 },
  // Storybook opens every root, which would list some eighty rows. Folders start closed.
  sidebar: { showRoots: false },
  layoutCustomisations: {
    showPanel: ({ storyId }, isShown) => isShown && !PAGES.test(storyId ?? ""),
    // On a phone, a game or a text needs the toolbar's height.
    showToolbar: ({ storyId }, isShown) =>
      isShown && !(/^(play|tutorial|guides|reference)-/.test(storyId ?? "") && innerWidth < 600),
  },
});

// Storybook pushes an address that has an anchor three times, so Back would seem to do nothing.
const pushState = history.pushState.bind(history);
const upToAnchor = (address: string | URL): string => new URL(address, location.href).href.replace(/(#[^&]*)&.*/, "$1");
history.pushState = (state, unused, address) => {
  if (upToAnchor(address ?? "") === upToAnchor(location.href)) history.replaceState(state, unused, address);
  else pushState(state, unused, address);
};

addons.register("gridplay", () => {
  addons.add("gridplay/panel-chooser", { type: types.TOOL, title: "Panel chooser", render: PanelChooser });
});
