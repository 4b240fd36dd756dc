import { resolve } from "node:path";
import { GridplayError } from "gridplay/engines";
import { findGame } from "gridplay/games";
import { readBytes } from "../files/read-file.ts";
import type { Command } from "../process/command.ts";
import { withWorkspace } from "../process/workspace.ts";
import { checkQuoridor, type GamePlan } from "./quoridor/index.ts";
import { checkSanta } from "./santa.ts";
import { Solution, Unusable } from "./solution.ts";
import { type CheckReport, type Part, partOf } from "./types.ts";

/** How to check. */
export interface CheckSetup extends GamePlan {
  readonly python: Command;
  /** The time for each call. */
  readonly timeoutMs: number;
}

/** Checks one file. What is wrong with the file is in the report, and is never thrown. */
export type Checker = (file: string, setup: CheckSetup, signal?: AbortSignal) => Promise<CheckReport>;

const CHECKS: ReadonlyMap<string, (solution: Solution, plan: GamePlan) => AsyncGenerator<Part>> = new Map([
  ["quoridor", checkQuoridor],
  ["santa", checkSanta],
]);

/** The games that have a check. */
export const CHECKED_GAMES: readonly string[] = [...CHECKS.keys()];

function unusablePart(message: string): Part {
  return partOf("The file", [{ rule: "Python must be able to run the file.", message, calls: [] }]);
}

/** The checker of a game's solutions. Throws a `GridplayError` for a game that has none. */
export function findChecker(id: string): Checker {
  const game = findGame(id).engine.id;
  const check = CHECKS.get(game);
  if (!check)
    throw new GridplayError("no-check", `There is no check for ${game}, only for ${CHECKED_GAMES.join(" and ")}.`);
  return (file, setup, signal) =>
    withWorkspace({ signal }, async (workspace) => {
      const solution = new Solution(workspace, setup.python, resolve(file), setup.timeoutMs);
      const parts: Part[] = [];
      try {
        readBytes(file);
        for await (const part of check(solution, setup)) parts.push(part);
      } catch (thrown) {
        if (thrown instanceof Unusable) parts.push(unusablePart(`The file ${thrown.message}.`));
        else if (thrown instanceof GridplayError && thrown.code !== "no-python")
          parts.push(unusablePart(thrown.message));
        else throw thrown;
      }
      const passed = parts.every(({ status, extraCredit }) => status !== "failed" || extraCredit);
      return { game, passed, parts, notes: [...solution.notes] };
    });
}
