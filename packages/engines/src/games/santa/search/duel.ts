import { type Arena, movesFrom } from "./arena.ts";

// A real student cannot see Santa, so the one in these tables takes the best move only this often.
const SIGHT = 0.9;
// A catch is worth this much for each turn that it takes, so that a student with energy to spare does not dawdle.
const PATIENCE = 0.98;

/** More energy than this is valued as this much. */
export const MAX_ENERGY = 16;

/**
 * An estimate of the chance that one student alone misses a random Santa, indexed by the student's energy and then by
 * `studentCell * cells + santaCell`.
 */
export interface Duel {
  /** With the student to move. */
  readonly before: Float32Array[];
  /** With Santa to move. */
  readonly after: Float32Array[];
}

/** The table with Santa to move, from the one that follows his move. */
function santaMoves(arena: Arena, before: Float32Array, isRunning: boolean): Float32Array {
  const cells = arena.walks.length;
  const after = new Float32Array(cells * cells);
  for (let santa = 0; santa < cells; santa++) {
    const moves = isRunning ? movesFrom(arena, santa).map(([to]) => to) : [];
    for (let student = 0; student < cells; student++) {
      if (student === santa) continue;
      let [sum, count] = [0, 0];
      for (const to of moves) {
        if (to === student) continue;
        sum += before[student * cells + to] as number;
        count++;
      }
      const miss = count ? sum / count : (before[student * cells + santa] as number);
      after[student * cells + santa] = 1 - PATIENCE * (1 - miss);
    }
  }
  return after;
}

/** The table with the student to move, from those of lower energy. */
function studentMoves(arena: Arena, after: readonly Float32Array[], energy: number): Float32Array {
  const cells = arena.walks.length;
  const before = new Float32Array(cells * cells).fill(1);
  for (let student = 0; student < cells; student++) {
    const rows = movesFrom(arena, student).flatMap(([to, price]) => {
      const table = after[energy - price];
      return table ? [table.subarray(to * cells, (to + 1) * cells)] : [];
    });
    for (let santa = 0; santa < cells && rows.length > 0; santa++) {
      let [best, sum] = [1, 0];
      for (const row of rows) {
        best = Math.min(best, row[santa] as number);
        sum += row[santa] as number;
      }
      before[student * cells + santa] = SIGHT * best + ((1 - SIGHT) * sum) / rows.length;
    }
  }
  return before;
}

// Keyed by the graph, so the tables go when the board does.
const duels = /* @__PURE__ */ new WeakMap<Arena["walks"], Map<string, Duel>>();
const KEPT_ENTRIES = 2 ** 17;

/** The tables up to `energy`, by dynamic programming. They depend on the arguments alone, and are kept for reuse. */
export function duelTables(arena: Arena, energy: number, isRunning: boolean): Duel {
  const kept = duels.get(arena.walks) ?? new Map<string, Duel>();
  duels.set(arena.walks, kept);
  const key = `${isRunning} ${arena.bikes.flatMap((bikes, cell) => (bikes ? [cell] : []))}`;
  if (!kept.has(key) && kept.size * arena.walks.length ** 2 >= KEPT_ENTRIES) kept.clear();
  const duel = kept.get(key) ?? { before: [], after: [] };
  kept.set(key, duel);
  for (let level = duel.before.length; level <= energy; level++) {
    const before = studentMoves(arena, duel.after, level);
    duel.before.push(before);
    duel.after.push(santaMoves(arena, before, isRunning));
  }
  return duel;
}
