import type { Bot } from "../../../core/contract/engine.ts";
import { affordableMoves, costOf, keyOf } from "../rules/rules.ts";
import { terrainOf } from "../rules/terrain.ts";
import { type Arena, arenaAround, movesFrom } from "../search/arena.ts";
import { formatSquare } from "../text/console.ts";
import type { Position, SantaAction, SantaState } from "../types.ts";
import { playerFor } from "./seat.ts";

const TURNS_AHEAD = 5;
// A threat counts this much less for each turn that it is away: the students may well go elsewhere by then.
const FADING = 0.25;
const MAX_MARKS = 100;

/** For each of the next turns, how many students could step on each cell in exactly that turn. */
function threats(view: SantaState, arena: Arena): number[][] {
  const counts = Array.from({ length: TURNS_AHEAD }, () => arena.bikes.map(() => 0));
  for (const { position, energy } of view.players.slice(0, -1)) {
    const start = arena.cellOf(position as Position);
    let reached = new Map(start < 0 ? [] : [[start, energy]]);
    for (const count of counts) {
      const next = new Map<number, number>();
      for (const [cell, left] of reached) {
        for (const [to, price] of movesFrom(arena, cell)) {
          if (left >= price) next.set(to, Math.max(next.get(to) ?? 0, left - price));
        }
      }
      for (const cell of next.keys()) (count[cell] as number)++;
      reached = next;
    }
  }
  return counts;
}

/** For each cell, the threats that Santa meets after the next turn on his safest way on from it. */
function laterRisks(view: SantaState, arena: Arena): number[] {
  return threats(view, arena)
    .slice(1)
    .reduceRight(
      (later, count) =>
        later.map((_, cell) => {
          const ways = movesFrom(arena, cell).map(([to]) => (count[to] as number) + (later[to] as number));
          return FADING * Math.min(...ways, view.players.length);
        }),
      arena.bikes.map(() => 0),
    );
}

/**
 * A Santa who never steps where a student could land next, if he can help it. He looks five turns ahead for the way
 * that the fewest students can cut off. The annotations mark his moves as safe or not.
 */
export const evasiveBot: Bot<SantaState, SantaAction> = ({ view, actions, random }) => {
  const { position } = playerFor(view, "santa", "evasive");
  const terrain = terrainOf(view);
  const exposed = new Set<number>();
  for (const student of view.players.slice(0, -1)) {
    for (const to of affordableMoves(terrain, student.position as Position, student.energy)) exposed.add(keyOf(to));
  }
  const isSafe = (square: Position): boolean => !exposed.has(keyOf(square));
  const safe = actions.filter(isSafe);
  const arena = arenaAround(view, position);
  const risks = laterRisks(view, arena);
  // Of two moves as safe, the cheaper one is a walk, which does not give him away.
  const riskOf = (to: Position): number =>
    (risks[arena.cellOf(to)] ?? 0) + costOf(position, to) * FADING ** TURNS_AHEAD;
  const candidates = safe.length > 0 ? safe : actions;
  const least = candidates.reduce((risk, to) => Math.min(risk, riskOf(to)), Infinity);
  const action = random.choice(candidates.filter((to) => riskOf(to) === least));
  const square = formatSquare(action);
  return {
    action,
    why: isSafe(action)
      ? `No student can reach ${square} next turn, and it has the safest way on.`
      : `Every move is within a student's reach, so Santa gambles on ${square}.`,
    annotations: { marks: actions.slice(0, MAX_MARKS).map((at) => ({ at, tone: isSafe(at) ? "good" : "bad" })) },
  };
};
