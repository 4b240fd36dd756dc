import type { Meta, StoryObj } from "@storybook/react-vite";
import { parsePosition } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";
import "./themes.css";
import source from "./themes.css?raw";

export default { title: "Recipes/Theming" } satisfies Meta;

const position = parsePosition("d3c6f4 / d5 / f4 e6 / 8 8 / 1", { rules: "official" });

export const Theming: StoryObj = {
  render: () => (
    <div className="page">
      <h1>Theming</h1>
      <p>A board needs no stylesheet, and follows the system's light or dark. To make it yours, set a few variables.</p>
      <div className="columns">
        <QuoridorBoard className="walnut" defaultState={position} />
        <QuoridorBoard className="arcade" defaultState={position} />
      </div>
      <pre>{source}</pre>
    </div>
  ),
};
