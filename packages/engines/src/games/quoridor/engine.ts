import type { Engine, Having } from "../../core/contract/engine.ts";
import { resolve, start } from "./options.ts";
import { checkState } from "./rules/check-state.ts";
import { applyAction, legalActions } from "./rules/rules.ts";
import { describe, render } from "./text/console.ts";
import type { QuoridorAction, QuoridorEvent, QuoridorOptions, QuoridorState } from "./types.ts";

/**
 * Quoridor, by the course's rules or the official ones. There is no draw, so a match between bots stops after 1,000
 * moves. It refuses a step as `blocked`, `occupied` or `out-of-reach`, and a wall as `no-walls`, `off-board`, `overlap`
 * or `fair-play`. Its other refusals are `must-move` for a needless pass, `bad-action` and `game-over`.
 */
export const quoridor: Having<
  Engine<QuoridorOptions, QuoridorState, QuoridorAction, QuoridorEvent>,
  "seatCount" | "checkState"
> = {
  id: "quoridor",
  stepLimit: 1000,
  resolve,
  start,
  seatCount: (state) => state.pawns.length,
  toAct: (state) => (state.winner ? null : state.turn),
  actions: legalActions,
  apply: applyAction,
  outcome: ({ winner }) => (winner ? { winner } : null),
  isEnd: (event) => event.type === "win",
  view: (state) => state,
  describe,
  render,
  checkState,
};
