import type { Bot } from "../../../core/contract/engine.ts";
import { nearestMove } from "../rules/rules.ts";
import { formatSquare } from "../text/console.ts";
import type { SantaAction, SantaState, Sighting } from "../types.ts";
import { playerFor } from "./seat.ts";

/** The handout's students: each takes the move that ends nearest to the last sighting. */
export const greedyBot: Bot<SantaState, SantaAction> = ({ view, actions }) => {
  const { name, position } = playerFor(view, "student", "greedy");
  const target = (view.sighting as Sighting).position;
  return {
    action: nearestMove(position, actions, target),
    why: `${name} heads for ${formatSquare(target)}, where Santa was last seen.`,
    annotations: { marks: [{ at: target, tone: "info" }] },
  };
};
