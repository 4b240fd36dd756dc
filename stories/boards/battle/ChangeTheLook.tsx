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

/** `theme`, `--gridplay-*` variables, and pieces of your own: SVG in a box of 100 by 100. */
export default function ChangeTheLook() {
  return (
    <BattleLog
      record={record}
      autoPlay={false}
      theme="dark"
      style={{ "--gridplay-mana": "teal" }}
      renderPiece={({ type }) =>
        type === "Fighter" ? <path fill="currentColor" d="M22 20h56v34q0 22-28 32-28-10-28-32z" /> : undefined
      }
    />
  );
}
