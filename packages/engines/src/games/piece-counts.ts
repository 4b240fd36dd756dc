import { isObject } from "../core/contract/checks.ts";
import type { GameRecord } from "../core/records/record.ts";
import type { GathererOptions } from "./gatherer/types.ts";

const countOf = (value: unknown): number => (typeof value === "number" && value > 0 ? value : 0);

/** The length of all the lists in options or a state. No step copies a world's obstacles. */
function listedIn(holder: unknown, depth = 2): number {
  if (Array.isArray(holder)) return holder.length;
  if (!isObject(holder) || depth === 0) return 0;
  const { obstacles: _, ...copied } = holder;
  return Object.values(copied).reduce((sum: number, value) => sum + listedIn(value, depth - 1), 0);
}

/** How many pieces a record's set-up places at random, and how many a step may copy. The record is not checked yet. */
export function countPieces({ game, options, start, actions }: GameRecord): { drawn: number; copied: number } {
  const listed = Math.max(listedIn(options), listedIn(start));
  if (game !== "gatherer") return { drawn: 0, copied: listed };

  // The gatherer's options may give a number of pieces in place of their list, and its generators add more.
  const { gatherers, generators, resources, obstacles } = options as GathererOptions;
  const drawn = countOf(gatherers) + countOf(generators) + countOf(resources);
  const cellsFilled = new Set<string>();
  for (const action of actions.filter(Array.isArray)) {
    for (const cell of action) if (isObject(cell)) cellsFilled.add(`${countOf(cell.x)},${countOf(cell.y)}`);
  }
  return { drawn: drawn + countOf(obstacles), copied: drawn + listed + cellsFilled.size };
}
