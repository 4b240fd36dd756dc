import type { Meta, StoryObj } from "@storybook/react-vite";
import { type GathererOptions, gathererBot } from "gridplay/engines/gatherer";
import { OccupancyGrid } from "gridplay/react";
import type { ReactElement } from "react";
import { intros } from "./games.ts";
import { PlayPage } from "./page/PlayPage.tsx";
import { useChoice } from "./page/use-choice.ts";

export default { title: "Play/Gatherer", parameters: { layout: "fullscreen" } } satisfies Meta;

const WORLDS: Record<string, Partial<GathererOptions>> = {
  Rocks: { width: 16, height: 14, obstacles: 40, generators: 4 },
  Meadow: { width: 16, height: 14, generators: 3 },
  Colony: {
    width: 28,
    height: 24,
    obstacles: 100,
    gatherers: 3,
    generators: 4,
    rate: 10,
    maxRounds: 300,
    trail: false,
  },
};
const HAS_BOT = { You: false, Computer: true };
const BOTS = {
  "A*": gathererBot("astar"),
  "Breadth first": gathererBot("breadth-first"),
  "X then y": gathererBot("x-then-y"),
  Spiral: gathererBot("spiral"),
};

function PlayGatherer(): ReactElement {
  const world = useChoice("World", WORLDS);
  const player = useChoice("Player", HAS_BOT);
  const bot = useChoice("Bot", BOTS);
  return (
    <PlayPage game={intros.gatherer} choices={[world, player, { ...bot, isIdle: !player.value }]}>
      {/* A run is soon over, so each bot gets one of its own. */}
      <OccupancyGrid
        key={`${player.chosen} ${bot.chosen}`}
        options={world.value}
        seats={player.value ? { 1: bot.value } : {}}
      />
    </PlayPage>
  );
}

export const Gatherer: StoryObj = { render: () => <PlayGatherer /> };
