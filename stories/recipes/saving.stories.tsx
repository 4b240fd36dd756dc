import type { Meta, StoryObj } from "@storybook/react-vite";
import { SavedGame } from "./SavedGame.tsx";
import source from "./SavedGame.tsx?raw";

export default { title: "Recipes/Saving a game" } satisfies Meta;

export const SavingAGame: StoryObj = {
  name: "Saving a game",
  render: () => (
    <div className="page">
      <h1>Saving a game</h1>
      <p>
        Make a move and reload the page. A record is plain JSON, and opens in every later release. A tab that has fallen
        behind takes up the newer game, and does not overwrite it.
      </p>
      <SavedGame />
      <pre>{source}</pre>
    </div>
  ),
};
