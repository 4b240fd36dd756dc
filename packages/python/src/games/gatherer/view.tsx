import { examplesFor } from "../../console/examples.ts";
import type { GameView } from "../../game-view.ts";
import { withWorld } from "./examples.ts";
import { NamedGrid } from "./NamedGrid.tsx";

export const gameView: GameView = {
  Board: NamedGrid,
  intro: "Your functions make a world, and walk the gatherer to the resource, tick by tick.",
  delayMs: 100,
  examples: () => examplesFor("gatherer", withWorld),
};
