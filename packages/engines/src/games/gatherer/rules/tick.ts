import { quote } from "../../../core/contract/checks.ts";
import type { ApplyResult } from "../../../core/contract/engine.ts";
import { type Refusal, refuse } from "../../../core/contract/errors.ts";
import type { GathererEnding, GathererEvent, GathererState, PlacedGatherer } from "../types.ts";
import { withDueGenerators } from "./generators.ts";
import { changePlaces, keysOf } from "./places.ts";
import { formatPoint, isOnGrid, keyOf, type Point } from "./point.ts";
import { unreachableResources } from "./regions.ts";
import { isDirection, isWalkable, STUCK, stepFrom, WAIT } from "./rules.ts";
import { extendTrail } from "./trail.ts";

export const LETTERS = "U, D, L, R, W (wait) or S (stuck)";

export function totalCollected({ gatherers }: GathererState): number {
  return gatherers.reduce((sum, { collected }) => sum + collected, 0);
}

function refuseStep(state: GathererState, index: number, to: Point): Refusal {
  const who = state.gatherers.length > 1 ? `Gatherer ${index + 1}` : "The gatherer";
  return isOnGrid(state, to)
    ? refuse("blocked", `${who} is blocked by the obstacle at ${formatPoint(to)}.`)
    : refuse("off-board", `${who} cannot leave the grid.`);
}

/** The ending that a tick brings, if any. Giving up reports what no path leads to. */
function endingAfter(state: GathererState, tick: string, events: GathererEvent[]): GathererEnding | null {
  const { resources, generators, lastTick } = state;
  if (events.length > 0 && resources.length === 0 && generators.every(({ rate }) => rate === 0)) return "collected";
  if (/[^S]/.test(tick)) return lastTick !== null && state.tick >= lastTick ? "time" : null;
  const unreachable = unreachableResources(state);
  if (unreachable.length === 0) return "stuck";
  events.push({ type: "unreachable", resources: unreachable });
  return unreachable.length === resources.length ? "unreachable" : "stuck";
}

/** Moves every gatherer, in order: of two that reach a resource together, the earlier collects it. */
export function playTick(state: GathererState, tick: unknown): ApplyResult<GathererState, GathererEvent> {
  const count = state.gatherers.length;
  if (typeof tick !== "string" || tick.length !== count) {
    const shape = count > 1 ? `${count} letters, one for each gatherer` : "one letter";
    return refuse("bad-action", `A tick is ${shape}: ${LETTERS}. ${quote(tick)} is not.`);
  }
  const lying = keysOf(state.resources);
  const taken = new Set<number>();
  const gatherers = [...state.gatherers];
  const left: Point[] = [];
  const events: GathererEvent[] = [];
  for (let index = 0; index < count; index++) {
    const letter = tick[index] as string;
    if (letter === WAIT || letter === STUCK) continue;
    if (!isDirection(letter)) return refuse("bad-action", `${quote(letter)} is no move. The letters are ${LETTERS}.`);
    const from = gatherers[index] as PlacedGatherer;
    const to = stepFrom(from, letter);
    if (!isWalkable(state, to)) return refuseStep(state, index, to);
    const key = keyOf(to);
    const collects = lying.has(key) && !taken.has(key);
    if (collects) {
      taken.add(key);
      events.push({ type: "collected", gatherer: index, at: to });
    }
    gatherers[index] = { x: to.x, y: to.y, collected: from.collected + (collects ? 1 : 0) };
    left.push(from);
  }
  const moved: GathererState = {
    ...state,
    gatherers,
    resources: taken.size > 0 ? changePlaces(state.resources, taken, []) : state.resources,
    trail: state.trail === null ? null : extendTrail(state, state.trail, left),
    tick: state.tick + 1,
  };
  const ending = endingAfter(moved, tick, events);
  if (ending) events.push({ type: "ended", ending, tick: moved.tick, collected: totalCollected(moved) });
  return { ok: true, state: ending ? { ...moved, ending, due: [] } : withDueGenerators(state, moved, left), events };
}

/** Every tick for one gatherer. For more, the ticks in which all that can take the same step. */
export function legalTicks(state: GathererState): string[] {
  const ticks = ["U", "D", "L", "R", WAIT, STUCK].map((letter) =>
    state.gatherers.map((gatherer) => (isWalkable(state, stepFrom(gatherer, letter)) ? letter : WAIT)).join(""),
  );
  return [...new Set(ticks)];
}
