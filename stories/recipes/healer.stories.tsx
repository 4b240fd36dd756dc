import type { Meta, StoryObj } from "@storybook/react-vite";
import { BuildAndWatch } from "../support/BuildAndWatch.tsx";
import { withHealer } from "./healer.ts";
import source from "./healer.ts?raw";

export default { title: "Recipes/Healer" } satisfies Meta;

const lineUp = {
  teamA: ["Healer", "Mage", "Mage", "Berserker"],
  teamB: ["Archmage", "Mage", "Mage"],
};

const usage = `<TeamBuilder engine={withHealer} />
<BattleLog engine={withHealer} options={{ teamA: ["Healer", "Berserker"] }} />`;

export const Healer: StoryObj = {
  render: () => (
    <div className="page">
      <h1>A sixth class</h1>
      <p>
        A class is a subclass with an <code>act</code>. Its team gives it the log and the random draws, and{" "}
        <code>createBattle</code> gives an engine that knows it. This is the file that runs below.
      </p>
      <pre>{source}</pre>
      <p>Give that engine to the builder and the log, and the Healer is for sale, in the odds and in the battle.</p>
      <pre>{usage}</pre>
      <BuildAndWatch engine={withHealer} defaultValue={lineUp} first={{ options: lineUp, seed: 1 }} />
    </div>
  ),
};
