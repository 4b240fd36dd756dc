import { BattleLog, type BattleSetup, TeamBuilder } from "gridplay/react";
import { useState } from "react";

const lineUp = { teamA: ["Archmage", "Mage", "Fighter"], teamB: ["Necromancer", "Berserker", "Mage"] };

/** Each result gets a button, which hands over a battle that ended that way. */
export default function WatchABattleBehindTheOdds() {
  const [watched, setWatched] = useState<BattleSetup>();
  return (
    <>
      <TeamBuilder defaultValue={lineUp} onWatch={setWatched} />
      {watched && <BattleLog {...watched} />}
    </>
  );
}
