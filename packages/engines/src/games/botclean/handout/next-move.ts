import { readRows } from "../files/rows.ts";
import { moveToward, nearestOf } from "../rules/cells.ts";
import type { BotCleanCell, BotCleanMove, BotCleanRows } from "../types.ts";

// Clockwise round the ring of cells next to the centre, from which the whole 5 by 5 grid comes into sight.
const PATROL = ["DDDDD", "RRRDL", "RUUDL", "RULLL", "UUUUU"];
const HEADINGS = { U: "UP", D: "DOWN", L: "LEFT", R: "RIGHT" } as const;

/** Where a bot with no memory goes in the partial game when it sees no dirt. */
export function patrol([row, col]: BotCleanCell): BotCleanMove {
  return HEADINGS[PATROL[row]?.[col] as keyof typeof HEADINGS];
}

/**
 * The statement's function: the move toward the nearest dirt, up or down first, or CLEAN on it.
 * With no dirt in sight it patrols a partly hidden grid, and answers CLEAN on a clean one.
 */
export function nextMove(posr: number, posc: number, board: BotCleanRows): BotCleanMove {
  const { bot, dirt, hidden } = readRows(board, { row: posr ?? null, col: posc ?? null });
  const target = nearestOf(bot, dirt);
  if (target) return moveToward(bot, target);
  return hidden.length > 0 ? patrol(bot) : "CLEAN";
}
