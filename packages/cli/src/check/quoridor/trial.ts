import type { CellResult, Solution } from "../solution.ts";
import { NEW_GAME, toPython } from "./calls.ts";
import type { Ruling } from "./referee.ts";

/** A game up to the first call that a solution gets wrong. */
export interface Disagreement {
  readonly rulings: readonly Ruling[];
  /** The last of the rulings. */
  readonly wrong: Ruling;
  readonly result: CellResult;
}

/** How strict and how patient a trial is. */
export interface Terms {
  /** Whether None may stand for False. Once that fault is known, it should not hide the others. */
  readonly noneIsFalse: boolean;
  readonly timeoutMs?: number;
}

/** Puts a game's calls to a new `QuoridorGame` of the student's. */
export async function tryGame(
  solution: Solution,
  game: readonly Ruling[],
  terms: Terms,
): Promise<Disagreement | undefined> {
  const cells = game.map(({ call, answer }) => ({
    source: toPython(call),
    accept: terms.noneIsFalse && answer === "False" ? [answer, "None"] : [answer],
  }));
  const results = await solution.run([{ source: NEW_GAME }, ...cells], { quiet: true, timeoutMs: terms.timeoutMs });
  const result = results.at(-1) as CellResult;
  // A constructor that worked before and fails now is blamed on the first call.
  const index = Math.max(0, results.length - 2);
  const wrong = game[index];
  if (!wrong || (result.value !== undefined && cells[index]?.accept.includes(result.value))) return undefined;
  return { rulings: game.slice(0, index + 1), wrong, result };
}
