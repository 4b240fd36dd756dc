import { battle } from "gridplay/engines/battle";
import { BattleLog } from "gridplay/react";

const options = {
  teamA: ["Archmage", "Berserker", "Fighter", "Fighter"],
  teamB: ["Necromancer", "Mage", "Mage", "Berserker"],
};

/** `state` alone is a diagram. Annotations name a member by its team and number. */
export default function DrawADiagram() {
  return (
    <BattleLog
      state={battle.start(options)}
      annotations={{
        marks: [
          { at: "A1", label: "Protect", tone: "good" },
          { at: "B1", label: "Hit first", tone: "bad" },
        ],
        arrows: [{ from: "A3", to: "B1" }],
        heat: [
          { at: "B2", value: 2 },
          { at: "B3", value: 1 },
        ],
      }}
    />
  );
}
