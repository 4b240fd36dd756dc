import { BotCleanBoard } from "gridplay/react";

/** Any string can be replaced. The Docs page lists the keys. */
export default function TranslateIt() {
  return (
    <BotCleanBoard
      labels={{
        goal: () => "Nettoyez le plus possible",
        movesLeft: "Coups",
        cleaned: "Nettoyées",
        amount: (value) => value.toLocaleString("fr"),
        move: (move) => ({ UP: "Haut", DOWN: "Bas", LEFT: "Gauche", RIGHT: "Droite", CLEAN: "Laver" })[move],
        tip: "Choisissez une case pour y aller.",
        input: "Ce que lit le robot",
        newGame: "Rejouer",
      }}
    />
  );
}
