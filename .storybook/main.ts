import type { StorybookConfig } from "@storybook/react-vite";
import { mergeConfig, type Plugin } from "vite";
import { aliases } from "../scripts/aliases.mjs";
import { generate, inlineSheets } from "../scripts/generate.mjs";
import { manualIndexer, manualPlugin } from "./manual/plugin.ts";

generate();

/** The boards' `.css` files reach the page as generated modules, which an edit must write again. */
const watchSheets: Plugin = {
  name: "gridplay-sheets",
  watchChange(file) {
    if (file.endsWith(".css")) inlineSheets();
  },
};

const config: StorybookConfig = {
  framework: "@storybook/react-vite",
  stories: ["../stories/**/*.stories.tsx", "../{README,CHANGELOG}.md", "../docs/**/*.md"],
  experimental_indexers: (indexers = []) => [manualIndexer, ...indexers],
  staticDirs: [{ from: "../node_modules/pyodide", to: "/pyodide" }],
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y"],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  typescript: {
    // The default docgen shows unions as "union" and misses inherited props.
    reactDocgen: "react-docgen-typescript",
    reactDocgenTypescriptOptions: {
      include: ["packages/react/src/**/*.tsx"],
      exclude: ["**/*.test.tsx"],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: (prop) => !prop.parent?.fileName.includes("node_modules"),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [watchSheets, manualPlugin],
      resolve: { alias: aliases },
      build: {
        // For older targets the minifier rewrites `light-dark()` to variables that only a literal `color-scheme` sets.
        cssTarget: ["chrome123", "firefox121", "safari17.5"],
        // "use client" is for users' server frameworks, and means nothing in this bundle.
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
    }),
};

export default config;
