import { isObject } from "../../../core/contract/checks.ts";
import type { ApplyResult, Outcome, Seat } from "../../../core/contract/engine.ts";
import { refuse } from "../../../core/contract/errors.ts";
import type { ResolvedOptions } from "../options.ts";
import type { BotCleanAction, BotCleanEvent, BotCleanMove, BotCleanState } from "../types.ts";
import { allCells, cellAfter, distance, holds, isAround, isCell, isMove, MOVES, notAMove } from "./cells.ts";
import { MOVE_LIMIT, SCORE_DIVISOR } from "./variants.ts";

type Result = ApplyResult<BotCleanState, BotCleanEvent>;

/** The hidden dirt around the bot becomes known. */
function lookAround(state: BotCleanState): BotCleanState {
  const { bot, dirt, hiddenDirt } = state;
  if (!hiddenDirt?.length) return state;
  return {
    ...state,
    dirt: [...dirt, ...hiddenDirt.filter((cell) => isAround(bot, cell))],
    hiddenDirt: hiddenDirt.filter((cell) => !isAround(bot, cell)),
  };
}

export function firstState({ variant, height, width, row, col, dirt }: ResolvedOptions): BotCleanState {
  const hides = variant === "partial";
  return lookAround({
    variant,
    height,
    width,
    bot: [row, col],
    trail: [],
    dirt: hides ? [] : dirt,
    hiddenDirt: hides ? dirt : [],
    cleaned: [],
    moves: 0,
  });
}

function isAllClean({ dirt, hiddenDirt }: BotCleanState): boolean {
  return dirt.length === 0 && hiddenDirt?.length === 0;
}

export function toAct(state: BotCleanState): Seat | "chance" | null {
  if (state.moves >= MOVE_LIMIT) return null;
  if (!isAllClean(state)) return 1;
  return state.variant === "stochastic" ? "chance" : null;
}

export function outcome(state: BotCleanState): Outcome | null {
  if (toAct(state) !== null) return null;
  return { winner: state.variant !== "stochastic" && isAllClean(state) ? 1 : null };
}

export function score(state: BotCleanState): number {
  const spare = isAllClean(state) ? MOVE_LIMIT - state.moves : 0;
  return (state.variant === "stochastic" ? state.cleaned.length : spare) / SCORE_DIVISOR[state.variant];
}

export function actions(state: BotCleanState): readonly BotCleanAction[] {
  const seat = toAct(state);
  if (seat === "chance") return allCells(state).map((dirt) => ({ dirt }));
  return seat ? MOVES.filter((move) => isCell(cellAfter(state.bot, move), state)) : [];
}

export function view(state: BotCleanState): BotCleanState {
  return state.variant === "partial" && toAct(state) !== null ? { ...state, hiddenDirt: null } : state;
}

function arrive(state: BotCleanState, event: BotCleanEvent): Result {
  const events = [event];
  if (toAct(state) === null) {
    events.push({ type: "ended", cleaned: state.cleaned.length, moves: state.moves, score: score(state) });
  }
  return { ok: true, state, events };
}

function playMove(state: BotCleanState, move: BotCleanMove): Result {
  const { bot, dirt, cleaned, trail } = state;
  const moves = state.moves + 1;
  if (move !== "CLEAN") {
    const at = cellAfter(bot, move);
    if (!isCell(at, state)) return refuse("off-board", `${move} would take the bot off the grid.`);
    return arrive(lookAround({ ...state, moves, bot: at, trail: [...trail, bot] }), { type: "moved", move, at });
  }
  if (!holds(dirt, bot)) return arrive({ ...state, moves }, { type: "wasted", at: bot });
  const rest = dirt.filter((cell) => distance(cell, bot) > 0);
  return arrive({ ...state, moves, dirt: rest, cleaned: [...cleaned, bot] }, { type: "cleaned", at: bot });
}

export function apply(state: BotCleanState, action: unknown): Result {
  const seat = toAct(state);
  if (seat === null) return refuse("game-over", "The game is over.");
  if (seat !== "chance") {
    if (isMove(action)) return playMove(state, action);
    return refuse("bad-action", notAMove(action));
  }
  if (!isObject(action) || !isCell(action.dirt, state)) {
    return refuse("chance-to-act", "New dirt comes next: { dirt: [row, col] }, on the grid.");
  }
  const at = [...action.dirt] as const;
  return arrive({ ...state, dirt: [at] }, { type: "dirtied", at });
}
