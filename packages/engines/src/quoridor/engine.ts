import type { Engine, Having } from "../core/contract.ts";
import { checkState } from "./check-state.ts";
import { applyAction, legalActions } from "./rules.ts";
import { resolve, start } from "./setup.ts";
import { describe, render } from "./text.ts";
import type { QuoridorAction, QuoridorEvent, QuoridorOptions, QuoridorState } from "./types.ts";

/** Quoridor, by the course's rules or the official ones. Its actions are notation: `"e2"`, `"e3h"`, `"pass"`. */
export const quoridor: Having<Engine<QuoridorOptions, QuoridorState, QuoridorAction, QuoridorEvent>, "checkState"> = {
  id: "quoridor",
  stepLimit: 1000,
  resolve,
  start,
  toAct: (state) => (state.winner ? null : state.turn),
  actions: legalActions,
  apply: applyAction,
  outcome: ({ winner }) => (winner ? { winner } : null),
  view: (state) => state,
  describe,
  render,
  checkState,
};
