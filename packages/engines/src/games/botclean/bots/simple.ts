import { patrol } from "../handout/next-move.ts";
import { allCells, cellAfter, distance, holds, moveToward, nearestOf } from "../rules/cells.ts";
import { sightOf } from "../rules/sight.ts";
import type { BotCleanMove } from "../types.ts";
import { arrowThrough, type BotCleanBot, cleanHere } from "./choices.ts";

/**
 * The handout's bot, with the moves of `nextMove`: it goes to the nearest dirt in sight, and remembers nothing. Among
 * equals it takes the first in reading order. With no dirt in sight it circles the centre.
 */
export const nearestBot: BotCleanBot = ({ view }) => {
  const { bot } = view;
  const target = nearestOf(
    bot,
    view.dirt.filter((cell) => sightOf(view, cell) === "visible"),
  );
  if (!target) {
    const action = patrol(bot);
    const arrows = arrowThrough(bot, [cellAfter(bot, action)]);
    return { action, why: "No dirt was in sight, so I circled the centre.", annotations: { arrows } };
  }
  if (distance(bot, target) === 0) return cleanHere(bot);
  return {
    action: moveToward(bot, target),
    why: `I stepped toward the nearest dirt that I saw, at ${target.join(" ")}.`,
    annotations: { arrows: arrowThrough(bot, [target]) },
  };
};

/** Cleans the dirt that it stands on, and otherwise takes a random step. */
export const randomBot: BotCleanBot = ({ view: { bot, dirt }, actions, random }) => {
  if (holds(dirt, bot)) return cleanHere(bot);
  const action = random.choice(actions.filter((move) => move !== "CLEAN")) as BotCleanMove;
  const arrows = arrowThrough(bot, [cellAfter(bot, action)]);
  return { action, why: "I had nothing to clean, so I took a random step.", annotations: { arrows } };
};

/** Goes up and down the rows like a lawn mower, wherever the dirt is, and cleans what it comes across. */
export const sweepBot: BotCleanBot = ({ view }) => {
  const { bot, trail, width } = view;
  if (holds(view.dirt, bot)) return cleanHere(bot);
  const placeOf = ([row, col]: typeof bot): number => row * width + (row % 2 ? width - 1 - col : col);
  const lane = allCells(view).sort((a, b) => placeOf(a) - placeOf(b));
  const here = placeOf(bot);
  const heading = here < placeOf(trail.at(-1) ?? bot) ? -1 : 1;
  const next = lane[here + heading] ?? lane[here - heading] ?? bot;
  return {
    action: moveToward(bot, next),
    why: "I sweep row by row, wherever the dirt is.",
    annotations: { arrows: arrowThrough(bot, [next]) },
  };
};
