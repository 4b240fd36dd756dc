import { QuoridorBoard } from "gridplay/react";

/** Any string can be replaced. The Docs page lists the keys. */
export default function TranslateIt() {
  return (
    <QuoridorBoard
      labels={{
        player: (seat) => (seat === 1 ? "Bleu" : "Rouge"),
        turn: (player) => `À ${player} de jouer`,
        fencesLeft: (count) => `${count} barrières`,
        newGame: "Rejouer",
      }}
    />
  );
}
