import type { Outcome } from "../../../core/contract/engine.ts";
import type { Member, TeamName } from "../types.ts";

/** The teams, in the order of their seats and turns. */
export const TEAM_NAMES: readonly TeamName[] = ["A", "B"];

/** The most members that a team can have. */
export const MAX_TEAM_SIZE = 1000;

/** The highest `maxRounds`. Its 100,000 turns are as many as a match plays by default. */
export const MAX_ROUNDS = 50_000;

/** Whether a member of a state has any health left. */
export function isAlive({ health }: Pick<Member, "health">): boolean {
  return health > 0;
}

/** Whose turn it is after this many turns. */
export function teamToAct(turns: number): TeamName {
  return turns % 2 === 0 ? "A" : "B";
}

/** The round, from 1, that the next turn belongs to after this many turns. */
export function roundOf(turns: number): number {
  return Math.floor(turns / 2) + 1;
}

/** How the battle has ended, if it has, given which teams have somebody alive. */
export function decide(aStands: boolean, bStands: boolean, turns: number, maxRounds: number): Outcome | null {
  if (aStands !== bStands) return { winner: aStands ? 1 : 2 };
  return aStands && roundOf(turns) <= maxRounds ? null : { winner: null };
}
