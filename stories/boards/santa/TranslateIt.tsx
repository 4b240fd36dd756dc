import { SantaMap } from "gridplay/react";

/** Any string can be replaced. The Docs page lists the keys. */
export default function TranslateIt() {
  return (
    <SantaMap
      seed={3}
      labels={{
        player: ({ name, role }) => (role === "santa" ? "Père Noël" : name),
        turn: (player) => `À ${player} de jouer`,
        turnNumber: (turn) => `Tour ${turn}`,
        energy: (energy) => `Énergie ${energy}`,
        lastSeen: ([x, y]) => `Vu en (${x}, ${y})`,
        nextSighting: (turns) => `Visible au tour +${turns}`,
        newGame: "Rejouer",
      }}
    />
  );
}
