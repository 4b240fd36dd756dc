import type { Engine, Having } from "../../core/contract/engine.ts";
import { drawCell, resolveOptions } from "./options.ts";
import { checkState } from "./rules/check-state.ts";
import { actions, apply, firstState, outcome, score, toAct, view } from "./rules/rules.ts";
import { describe, render } from "./text/console.ts";
import type { BotCleanAction, BotCleanEvent, BotCleanOptions, BotCleanState } from "./types.ts";

type BotCleanEngine = Engine<BotCleanOptions, BotCleanState, BotCleanAction, BotCleanEvent>;

/**
 * The four BotClean games. Seat 1 is the robot; in the stochastic game, chance drops the dirt after the first. Seat 1
 * wins by cleaning a grid with fixed dirt, and otherwise there is no winner. It refuses a move as `off-board`,
 * `bad-action`, `chance-to-act` or `game-over`.
 */
export const botclean: Having<BotCleanEngine, "seatCount" | "roll" | "score" | "checkState"> = {
  id: "botclean",
  resolve: resolveOptions,
  start: (options, random) => firstState(resolveOptions(options, random)),
  seatCount: () => 1,
  toAct,
  actions,
  roll: (state, random) => ({ dirt: drawCell(state, random) }),
  apply,
  outcome,
  isEnd: (event) => event.type === "ended",
  score,
  view,
  describe,
  render,
  checkState,
};
