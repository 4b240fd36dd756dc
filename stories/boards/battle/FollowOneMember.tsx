import { createMatch } from "gridplay/engines";
import { battle } from "gridplay/engines/battle";
import { BattleLog } from "gridplay/react";

const options = {
  teamA: ["Archmage", "Berserker", "Fighter", "Fighter"],
  teamB: ["Necromancer", "Mage", "Mage", "Berserker"],
};

const midway = createMatch(battle, { options, seed: 16 });
while (midway.step < 19) midway.play(midway.roll());
const record = midway.record();

/** The log opens on one member's turns. The user can choose another, or everyone. */
export default function FollowOneMember() {
  return <BattleLog record={record} autoPlay={false} defaultFilter="B1" />;
}
