import type { Meta, StoryObj } from "@storybook/react-vite";
import type { Seat } from "gridplay/engines";
import { board1, board2, board3, parseBoardFile, SANTA, STUDENTS, santaBot } from "gridplay/engines/santa";
import { SantaMap } from "gridplay/react";
import type { ReactElement } from "react";
import { intros } from "./games.ts";
import { PlayPage } from "./page/PlayPage.tsx";
import { useChoice } from "./page/use-choice.ts";

export default { title: "Play/Santa", parameters: { layout: "fullscreen" } } satisfies Meta;

const TOWNS = Object.fromEntries(
  [board1, board2, board3].map(parseBoardFile).map((town) => [`${town.xsize} by ${town.ysize}`, town]),
);
const BOT_SEATS: Record<string, readonly Seat[]> = {
  Students: [SANTA],
  Santa: [STUDENTS],
  "Two people": [],
  Watch: [STUDENTS, SANTA],
};
const LEVELS = {
  Easy: { [STUDENTS]: santaBot("greedy"), [SANTA]: santaBot("random") },
  Hard: { [STUDENTS]: santaBot("tracker"), [SANTA]: santaBot("evasive") },
};

function PlaySanta(): ReactElement {
  const town = useChoice("Town", TOWNS);
  const side = useChoice("Play as", BOT_SEATS);
  const level = useChoice("Level", LEVELS);
  const bots = Object.entries(level.value).filter(([seat]) => side.value.includes(Number(seat)));
  return (
    <PlayPage game={intros.santa} choices={[town, side, { ...level, isIdle: bots.length === 0 }]}>
      {/* Another side gets another game: going on would give Santa away. */}
      <SantaMap
        key={side.chosen}
        options={town.value}
        seats={Object.fromEntries(bots)}
        viewer={side.value === BOT_SEATS.Watch ? "all" : undefined}
      />
    </PlayPage>
  );
}

export const Santa: StoryObj = { render: () => <PlaySanta /> };
