import { TeamBuilder } from "gridplay/react";

const lineUp = { teamA: ["Archmage", "Mage", "Fighter"], teamB: ["Necromancer", "Berserker", "Mage"] };

/** It takes `labels`, `theme` and `renderPiece`, as the boards do. */
export default function TranslateAndRestyleIt() {
  return (
    <TeamBuilder
      defaultValue={lineUp}
      theme="dark"
      labels={{ team: (team) => (team === "A" ? "Bleus" : "Rouges"), cost: (gold) => `${gold} écus` }}
      renderPiece={({ member }) => <circle cx={50} cy={50} r={15 + member.cost / 20} fill="currentColor" />}
    />
  );
}
