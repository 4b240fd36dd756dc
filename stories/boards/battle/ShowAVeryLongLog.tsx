import { createMatch } from "gridplay/engines";
import { battle } from "gridplay/engines/battle";
import { BattleLog } from "gridplay/react";
import { useState } from "react";

function playToTheEnd() {
  const team = Array<string>(4).fill("Necromancer");
  const match = createMatch(battle, { options: { teamA: team, teamB: team }, seed: 16 });
  while (battle.toAct(match.state)) match.play(match.roll());
  return match;
}

/** Four Necromancers a side never finish. Only the lines near those in view are in the page. */
export default function ShowAVeryLongLog() {
  const [{ state, events }] = useState(playToTheEnd);
  return <BattleLog state={state} events={events} />;
}
