import { createMatch } from "gridplay/engines";
import { battle } from "gridplay/engines/battle";
import { BattleLog, Timeline, useMatch } from "gridplay/react";

const options = {
  teamA: ["Archmage", "Berserker", "Fighter", "Fighter"],
  teamB: ["Necromancer", "Mage", "Mage", "Berserker"],
};

const midway = createMatch(battle, { options, seed: 16 });
while (midway.step < 19) midway.play(midway.roll());
const record = midway.record();

/** The page holds the match, and shares it between the board and a timeline. */
export default function ReplayABattle() {
  const match = useMatch(battle, { record, defaultStep: 6 });
  return (
    <>
      <BattleLog match={match} />
      <Timeline match={match} />
    </>
  );
}
