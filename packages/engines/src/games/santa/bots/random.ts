import type { Bot } from "../../../core/contract/engine.ts";
import type { SantaAction, SantaState } from "../types.ts";

/** The handout's Santa: every legal move is as likely as any other. It can play the students too. */
export const randomBot: Bot<SantaState, SantaAction> = ({ actions, random }) => ({
  action: random.choice(actions),
  why: actions.length > 1 ? `Drawn at random from ${actions.length} moves.` : "The only move.",
  annotations: { marks: actions.slice(0, 100).map((at) => ({ at, tone: "info" })) },
});
