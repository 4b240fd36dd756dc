import { allCells, distance, holds, isAround, moveToward, nearestOf } from "../cells.ts";
import { sightOf } from "../sight.ts";
import { counted } from "../text.ts";
import type { BotCleanCell } from "../types.ts";
import { arrowThrough, type BotCleanBot, cleanHere } from "./choices.ts";

/** Remembers what it has seen: it cleans the dirt that it knows of, then looks where it has not looked. */
export const explorerBot: BotCleanBot = ({ view }) => {
  const { bot, dirt } = view;
  if (holds(dirt, bot)) return cleanHere(bot);
  const unseen = allCells(view).filter((cell) => sightOf(view, cell) === "unseen");
  const worth = (cell: BotCleanCell): number =>
    unseen.filter((other) => isAround(cell, other)).length / (distance(bot, cell) || 1);
  const target = nearestOf(bot, dirt) ?? allCells(view).reduce((a, b) => (worth(b) > worth(a) ? b : a));
  return {
    action: moveToward(bot, target),
    why: `I know of ${counted(dirt.length, "dirty cell")}.`,
    annotations: { arrows: arrowThrough(bot, [target]) },
  };
};
