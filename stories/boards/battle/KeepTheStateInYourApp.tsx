import { createMatch } from "gridplay/engines";
import { battle } from "gridplay/engines/battle";
import { BattleLog } from "gridplay/react";
import { useState } from "react";

const options = {
  teamA: ["Archmage", "Berserker", "Fighter", "Fighter"],
  teamB: ["Necromancer", "Mage", "Mage", "Berserker"],
};

/** The app owns the battle. The log and the announcements come from `events`. */
export default function KeepTheStateInYourApp() {
  const [match] = useState(() => createMatch(battle, { options, seed: 16 }));
  const [shown, setShown] = useState({ state: match.state, events: match.events });

  function playTurn() {
    match.play(match.roll());
    setShown({ state: match.state, events: [...match.events] });
  }

  return (
    <BattleLog {...shown}>
      <button type="button" disabled={!battle.toAct(shown.state)} onClick={playTurn}>
        Next turn
      </button>
    </BattleLog>
  );
}
