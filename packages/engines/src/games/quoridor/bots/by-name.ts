import { ensure, ensureKnownOptions, quote } from "../../../core/contract/checks.ts";
import type { Bot, Turn } from "../../../core/contract/engine.ts";
import { readSquare } from "../rules/squares.ts";
import { type ThinkingOptions, think } from "../search/analyse.ts";
import { checkTime } from "../search/search.ts";
import type { QuoridorAction, QuoridorState } from "../types.ts";
import { explain } from "./explain.ts";
import { type QuoridorBotName, type Style, styleOf } from "./levels.ts";
import { leadsOn, returnPenalty, stroll } from "./steps.ts";

/** The names that `quoridorBot` takes: its levels, weakest first. */
export const quoridorBotNames: readonly QuoridorBotName[] = ["beginner", "easy", "medium", "strong"];

const OPENING_WALLS = 2;
const OPENING_PLIES = 8;

function biasOf({ view, actions, random }: Turn<QuoridorState, QuoridorAction>, style: Style): Record<string, number> {
  const opening = view.walls.length < OPENING_WALLS && view.recent.length < OPENING_PLIES;
  const noise = opening ? style.openingNoise : style.noise;
  // Walls share most of their noise. With one each, the luckiest of a hundred would nearly always beat the steps.
  const forWalls = 0.75 * noise * random.random();
  function bias(action: QuoridorAction): number {
    const square = readSquare(action);
    if (square?.orientation) return forWalls + 0.25 * noise * random.random();
    // A level that makes no slips has no whim to step aside either.
    const whim = style.noise > 0 || (square && leadsOn(view, action)) ? noise * random.random() : 0;
    return whim - returnPenalty(view, action);
  }
  return Object.fromEntries(actions.map((action) => [action, Math.round(bias(action))]));
}

/**
 * The computer as a player, for either rule set, any size, and two or four players. By default it is `"medium"`.
 *
 * - `"beginner"` mostly does not look ahead. It dawdles and seldom places a wall.
 * - `"easy"` looks 2 plies ahead. It places walls, but now and then just walks.
 * - `"medium"` looks up to 5 plies or 5,000 positions ahead, and sees simple traps.
 * - `"strong"` looks as far as `timeMs` allows, so it depends on the machine's speed.
 *
 * The seed varies the opening among nearly equal moves. The first three levels repeat a seed's game on every machine,
 * unless `timeMs` cuts them short. Among four players a deep search wins no more games. There `"strong"` looks 3 plies
 * ahead, and the others differ by how often they just walk.
 *
 * It thinks in a shared Web Worker: see `CreateWorker`. Making a bot costs nothing, so a component may do it as it renders.
 */
export function quoridorBot(
  level: QuoridorBotName = "medium",
  options: ThinkingOptions = {},
): Bot<QuoridorState, QuoridorAction> {
  ensure(
    quoridorBotNames.includes(level),
    "unknown-bot",
    `There is no level ${quote(level)}. The levels are ${quoridorBotNames.join(", ")}.`,
  );
  ensureKnownOptions(options, ["timeMs", "createWorker"]);
  const { timeMs, createWorker } = options;
  checkTime(timeMs);
  return async (turn) => {
    ensure(turn.view.winner === null, "game-over", "The game is over, so there is no move to make.");
    const style = styleOf(level, turn.view.pawns.length);
    const { lapses } = style;
    const limits = timeMs === undefined ? style.limits : { ...style.limits, timeMs };
    const step = lapses && turn.random.random() < lapses.strolling && stroll(turn.view, turn.random, lapses.dawdling);
    if (step) return { action: step, ...explain(turn.view, step) };
    const result = await think({ state: turn.view, limits, bias: biasOf(turn, style) }, createWorker, turn.signal);
    return { action: result.action, ...explain(turn.view, result.action, result.score) };
  };
}
