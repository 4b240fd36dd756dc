import type { Reasoning } from "../../../core/contract/engine.ts";
import { applyAction, shortestPath } from "../rules/rules.ts";
import { readSquare, wallWord } from "../rules/squares.ts";
import { PROVEN, WIN } from "../search/scores.ts";
import type { QuoridorAction, QuoridorState } from "../types.ts";

const counted = (count: number, noun: string): string => (count === 1 ? `one ${noun}` : `${count} ${noun}s`);

/** The rival whose way a wall lengthens most, and by how many steps. */
function mostDelayed(before: QuoridorState, after: QuoridorState): { seat: number; steps: number } {
  const delays = before.pawns.map((_, index) => {
    const seat = index + 1;
    return seat === before.turn ? 0 : shortestPath(after, seat).length - shortestPath(before, seat).length;
  });
  const steps = Math.max(...delays);
  return { seat: delays.indexOf(steps) + 1, steps };
}

function outlook(score: number, players: number): string {
  // With four players a win is only what the search expects: the others may play otherwise.
  if (players > 2 || score < PROVEN) return "";
  return ` I win within ${counted((WIN - score - 1) / 2, "more move")}.`;
}

function drawn(why: string, path: readonly string[], tone: "good" | "bad"): Reasoning {
  const [from, ...via] = path;
  const to = via.pop();
  return {
    why,
    annotations: from && to ? { arrows: [{ from, via, to, tone }] } : { marks: path.map((at) => ({ at, tone })) },
  };
}

/** A line on what a move does, and the path that it is about. */
export function explain(before: QuoridorState, action: QuoridorAction, score = 0): Reasoning {
  const applied = applyAction(before, action);
  const after = applied.ok ? applied.state : before;
  const path = shortestPath(after, before.turn);
  const own = (why: string): Reasoning => drawn(why, path, "good");
  if (after.winner) return own(`${action} reaches my goal.`);
  if (action === "pass") return own("I have no move.");
  const ahead = outlook(score, before.pawns.length);
  const way = counted(path.length - 1, "step");
  if (!readSquare(action)?.orientation) return own(`${action} leaves me ${way} from my goal.${ahead}`);
  const { seat, steps } = mostDelayed(before, after);
  const wall = `The ${wallWord(before)} at ${action}`;
  if (steps === 0) return own(`${wall} delays nobody else yet, and my own way is ${way}.${ahead}`);
  return drawn(`${wall} costs player ${seat} ${counted(steps, "step")}.${ahead}`, shortestPath(after, seat), "bad");
}
