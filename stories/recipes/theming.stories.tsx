import type { Meta, StoryObj } from "@storybook/react-vite";
import { QuoridorBoard } from "gridplay/react";
import "./themes.css";
import source from "./themes.css?raw";

export default { title: "Recipes/Theming" } satisfies Meta;

const options = { rules: "official", position: "d3c6f4 / d5 / f4 e6 / 8 8 / 1" } as const;

export const Theming: StoryObj = {
  render: () => (
    <div className="page">
      <h1>Theming</h1>
      <p>A board needs no stylesheet, and follows the system's light or dark. To make it yours, set a few variables.</p>
      <div className="columns">
        <QuoridorBoard className="walnut" options={options} />
        <QuoridorBoard className="arcade" options={options} />
      </div>
      <pre>{source}</pre>
    </div>
  ),
};
