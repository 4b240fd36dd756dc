import type { Meta, StoryObj } from "@storybook/react-vite";
import { botcleanBot } from "gridplay/engines/botclean";
import { BotCleanBoard } from "gridplay/react";
import type { ReactElement } from "react";
import { intros } from "./games.ts";
import { PlayPage } from "./page/PlayPage.tsx";
import { useChoice } from "./page/use-choice.ts";

export default { title: "Play/BotClean", parameters: { layout: "fullscreen" } } satisfies Meta;

const VARIANTS = { Classic: "classic", Stochastic: "stochastic", Large: "large", "In the dark": "partial" } as const;
const HAS_BOT = { You: false, Computer: true };
const BOTS = {
  Explorer: botcleanBot("explorer"),
  Planner: botcleanBot("planner"),
  Nearest: botcleanBot("nearest"),
  Sweep: botcleanBot("sweep"),
};

function PlayBotClean(): ReactElement {
  const variant = useChoice("Game", VARIANTS);
  const player = useChoice("Player", HAS_BOT);
  const bot = useChoice("Bot", BOTS);
  return (
    <PlayPage game={intros.botclean} choices={[variant, player, { ...bot, isIdle: !player.value }]}>
      {/* A run is soon over, so each bot gets one of its own. */}
      <BotCleanBoard
        key={`${player.chosen} ${bot.chosen}`}
        options={{ variant: variant.value }}
        seats={player.value ? { 1: bot.value } : {}}
        showInput={player.value}
      />
    </PlayPage>
  );
}

export const BotClean: StoryObj = { name: "BotClean", render: () => <PlayBotClean /> };
