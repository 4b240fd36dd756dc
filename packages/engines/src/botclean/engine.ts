import type { Engine, Having } from "../core/contract.ts";
import { checkState } from "./check-state.ts";
import { drawCell, resolveOptions } from "./options.ts";
import { actions, apply, firstState, outcome, score, toAct, view } from "./rules.ts";
import { describe, render } from "./text.ts";
import type { BotCleanAction, BotCleanEvent, BotCleanOptions, BotCleanState } from "./types.ts";

type BotCleanEngine = Engine<BotCleanOptions, BotCleanState, BotCleanAction, BotCleanEvent>;

/** The four BotClean games. Seat 1 is the robot; in the stochastic game, chance drops the dirt after the first. */
export const botclean: Having<BotCleanEngine, "roll" | "score" | "checkState"> = {
  id: "botclean",
  resolve: resolveOptions,
  start: (options, random) => firstState(resolveOptions(options, random)),
  toAct,
  actions,
  roll: (state, random) => ({ dirt: drawCell(state, random) }),
  apply,
  outcome,
  score,
  view,
  describe,
  render,
  checkState,
};
