import { counted } from "../../../core/contract/words.ts";
import { holds, moveToward, readingOrder } from "../rules/cells.ts";
import { EXACT_LIMIT } from "../search/exact-order.ts";
import { movesFor, planOrder } from "../search/plan-route.ts";
import type { BotCleanCell, BotCleanState } from "../types.ts";
import { arrowThrough, type BotCleanBot, cleanHere } from "./choices.ts";
import { explorerBot } from "./explorer.ts";
import { nearestBot } from "./simple.ts";

const NUMBERED_STOPS = 30;

// Only saves time: the plan is a function of its key.
let lastPlan: { readonly key: string; readonly order: readonly BotCleanCell[] } | undefined;

/**
 * The dirt in the order to clean it. The bot keeps to the plan for the game's first grid, since a heuristic
 * that is asked again at each step may change its mind back and forth.
 */
function orderFor({ bot, trail, dirt, cleaned, moves }: BotCleanState): readonly BotCleanCell[] {
  const start = trail[0] ?? bot;
  const firstDirt = [...dirt, ...cleaned].sort(readingOrder);
  const key = `${start};${firstDirt}`;
  if (lastPlan?.key !== key) lastPlan = { key, order: planOrder(start, firstDirt) };
  const rest = lastPlan.order.filter((cell) => !holds(cleaned, cell));
  const strayed = moves + movesFor(bot, rest) > movesFor(start, lastPlan.order);
  return strayed && dirt.length <= EXACT_LIMIT ? planOrder(bot, dirt) : rest;
}

/** Follows `planRoute`. With one dirty cell that is what `nearest` does, and where cells are hidden it explores. */
export const plannerBot: BotCleanBot = (turn) => {
  const { view } = turn;
  if (view.variant === "stochastic") return nearestBot(turn);
  if (view.variant === "partial") return explorerBot(turn);
  const order = orderFor(view);
  const annotations = {
    arrows: arrowThrough(view.bot, order.slice(0, NUMBERED_STOPS)),
    marks: order.slice(0, NUMBERED_STOPS).map((at, index) => ({ at, label: `${index + 1}` })),
  };
  if (holds(view.dirt, view.bot)) return { ...cleanHere(view.bot), annotations };
  return {
    action: moveToward(view.bot, order[0] ?? view.bot),
    why: `My route has ${counted(order.length, "stop")} left, and ends with move ${view.moves + movesFor(view.bot, order)}.`,
    annotations,
  };
};
