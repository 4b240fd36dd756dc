import { resolveOptions } from "../options.ts";
import { allCells, cellAfter, isCell, MOVES } from "../rules/cells.ts";
import { MOVE_LIMIT, SCORE_DIVISOR, SIDE } from "../rules/variants.ts";
import type { BotCleanCell, BotCleanOptions } from "../types.ts";
import { EXACT_LIMIT, exactOrder } from "./exact-order.ts";
import { movesFor } from "./plan-route.ts";

const SIZE = { height: SIDE, width: SIDE };
const AREA = SIDE * SIDE;
const indexOf = ([row, col]: BotCleanCell): number => row * SIDE + col;

function meanOverDirt(table: Float64Array, bot: number): number {
  return table.subarray(bot * AREA, (bot + 1) * AREA).reduce((sum, cells) => sum + cells) / AREA;
}

/** For each cell of the bot and of the dirt, the most cells that any play cleans on average in a stochastic game. */
function bestCleaned(): Float64Array {
  const reachable = allCells(SIZE).map((cell) =>
    MOVES.map((move) => cellAfter(cell, move))
      .filter((next) => isCell(next, SIZE))
      .map(indexOf),
  );
  let later = new Float64Array(AREA * AREA);
  for (let movesLeft = 1; movesLeft <= MOVE_LIMIT; movesLeft++) {
    const now = new Float64Array(AREA * AREA);
    for (const [bot, nextCells] of reachable.entries()) {
      for (let dirt = 0; dirt < AREA; dirt++) {
        let best = bot === dirt ? 1 + meanOverDirt(later, bot) : 0;
        for (const next of nextCells) best = Math.max(best, later[next * AREA + dirt] as number);
        now[bot * AREA + dirt] = best;
      }
    }
    later = now;
  }
  return later;
}

let solved: Float64Array | undefined;

/**
 * The best score that any bot can get with these options, or null where that is not known.
 * In the stochastic game it is the best mean: over the first dirt too, unless the options give it.
 * In the classic and large games it is known for a given grid with up to 15 dirty cells, such as a record's `options`.
 */
export function bestScore(options: Partial<BotCleanOptions> = {}): number | null {
  const { variant, row, col, dirt } = resolveOptions(options);
  const bot = [row, col] as const;
  const dirtIsGiven = Array.isArray(options.dirt) || options.board !== undefined;
  if (variant === "stochastic") {
    solved ??= bestCleaned();
    const given = solved[indexOf(bot) * AREA + indexOf(dirt[0] as BotCleanCell)] as number;
    return (dirtIsGiven ? given : meanOverDirt(solved, indexOf(bot))) / SCORE_DIVISOR.stochastic;
  }
  if (variant === "partial" || !dirtIsGiven || dirt.length > EXACT_LIMIT) return null;
  return Math.max(0, MOVE_LIMIT - movesFor(bot, exactOrder(bot, dirt))) / SCORE_DIVISOR[variant];
}
