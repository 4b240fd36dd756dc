import { battle } from "gridplay/engines/battle";
import { BattleLog } from "gridplay/react";

/** Any string can be replaced, and `event` words the log. The Docs page lists the keys. */
export default function TranslateIt() {
  return (
    <BattleLog
      seed={16}
      labels={{
        team: (team) => (team === "A" ? "Les Bleus" : "Les Rouges"),
        turn: (team) => `${team} jouent`,
        round: (round) => `Tour ${round}`,
        event: (event) => (event.type === "acts" ? `${event.name} agit.` : battle.describe(event)),
        newGame: "Rejouer",
      }}
    />
  );
}
