import { type Example, examplesOf } from "#check";
import type { ConsoleCell, ConsoleExample } from "../game-view.ts";

/** An example's cells, with the handout's own slips corrected. */
export function cellsOf({ cells }: Example): ConsoleCell[] {
  return cells.map((cell) => {
    const { prints, returns } = { ...cell, ...cell.corrected };
    return { source: cell.in, prints, returns, isCorrected: !!cell.corrected };
  });
}

/** A game's examples. `adapt` supplies what one takes for granted. */
export function examplesFor(game: string, adapt?: (example: Example) => Partial<ConsoleExample>): ConsoleExample[] {
  return examplesOf(game).map((example) => ({ title: example.title, cells: cellsOf(example), ...adapt?.(example) }));
}
