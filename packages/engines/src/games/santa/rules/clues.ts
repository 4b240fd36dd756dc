import type { Position, SantaState } from "../types.ts";

/** What the students learnt of Santa's move in one turn. */
export type Clue =
  | { readonly turn: number; readonly by: "walk" | "stay" }
  | { readonly turn: number; readonly by: "ride"; readonly from: Position; readonly to: Position };

/** Whether Santa walked, rode or had to stay, each time that it was his move. All of it is public. */
export function santaClues({ log }: SantaState): Clue[] {
  const clues: Clue[] = [];
  let turn = 0;
  for (const [index, event] of log.entries()) {
    const endsTurn = event.type === "turn" || event.type === "escape";
    if (event.type === "santa-walk") clues.push({ turn, by: "walk" });
    else if (event.type === "santa-ride") clues.push({ turn, by: "ride", from: event.from, to: event.to });
    else if (endsTurn && index > 0 && clues.at(-1)?.turn !== turn) clues.push({ turn, by: "stay" });
    if (event.type === "turn") turn = event.turn;
  }
  return clues;
}
