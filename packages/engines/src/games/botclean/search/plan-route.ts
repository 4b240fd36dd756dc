import { ensure } from "../../../core/contract/checks.ts";
import { readRows } from "../files/rows.ts";
import { cellAfter, distance, moveToward } from "../rules/cells.ts";
import type { BotCleanCell, BotCleanMove, BotCleanRows } from "../types.ts";
import { EXACT_LIMIT, exactOrder } from "./exact-order.ts";
import { goodOrder } from "./good-order.ts";

/** The order to clean cells in: the best one for few, a good one for many. */
export function planOrder(from: BotCleanCell, dirt: readonly BotCleanCell[]): BotCleanCell[] {
  return dirt.length <= EXACT_LIMIT ? exactOrder(from, dirt) : goodOrder(from, dirt);
}

/** How many moves it takes to clean cells in this order. */
export function movesFor(from: BotCleanCell, order: readonly BotCleanCell[]): number {
  return order.reduce((sum, cell, index) => sum + distance(order[index - 1] ?? from, cell) + 1, 0);
}

/**
 * The moves that clean a fully visible board. Up to 15 dirty cells they are the fewest possible (Held and Karp). Beyond
 * that, an iterated 2-opt search gives a route that is never longer than going to the nearest dirt first.
 */
export function planRoute(row: number, col: number, board: BotCleanRows): BotCleanMove[] {
  const { bot, dirt, hidden } = readRows(board, { row: row ?? null, col: col ?? null });
  ensure(hidden.length === 0, "hidden-cells", "planRoute needs a fully visible board, and this has hidden cells (o).");
  const route: BotCleanMove[] = [];
  let at = bot;
  for (const target of planOrder(bot, dirt)) {
    for (let left = distance(at, target); left >= 0; left--) {
      const move = moveToward(at, target);
      route.push(move);
      at = cellAfter(at, move);
    }
  }
  return route;
}
