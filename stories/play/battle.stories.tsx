import type { Meta, StoryObj } from "@storybook/react-vite";
import { BattleLog, type BattleSetup, type LineUp, TeamBuilder } from "gridplay/react";
import { type ReactElement, useState } from "react";
import { intros } from "./games.ts";
import { PlayPage } from "./page/PlayPage.tsx";
import { useChoice } from "./page/use-choice.ts";

export default { title: "Play/Battle", parameters: { layout: "fullscreen" } } satisfies Meta;

const IS_BUILT = { "Bought at random": false, "Your own": true };
const GOLD = { "600 gold": 600, "1,000 gold": 1000, "2,000 gold": 2000 };

/** The shop, and in its place the battle that one of its Watch buttons chose. */
function OwnTeams({ gold }: { readonly gold: number }): ReactElement {
  const [lineUp, setLineUp] = useState<LineUp>({ teamA: ["Mage", "Fighter"], teamB: ["Berserker", "Berserker"] });
  const [watched, setWatched] = useState<BattleSetup>();
  if (!watched) return <TeamBuilder gold={gold} value={lineUp} onChange={setLineUp} onWatch={setWatched} />;
  return (
    <BattleLog {...watched}>
      <div>
        <button type="button" className="play-button" onClick={() => setWatched(undefined)}>
          Change the teams
        </button>
      </div>
    </BattleLog>
  );
}

function PlayBattle(): ReactElement {
  const teams = useChoice("Teams", IS_BUILT);
  const gold = useChoice("Each team spends", GOLD, "1,000 gold");
  return (
    <PlayPage game={intros.battle} choices={[teams, gold]}>
      {teams.value ? (
        <OwnTeams key={gold.chosen} gold={gold.value} />
      ) : (
        <BattleLog options={{ gold: gold.value }} autoPlay={false} />
      )}
    </PlayPage>
  );
}

export const Battle: StoryObj = { render: () => <PlayBattle /> };
