import type { TeamName } from "gridplay/engines/battle";
import { idOf } from "./places.ts";

/** The strings on the teams' cards. */
export interface RosterLabels {
  /** A team's name. The other default labels use it. */
  readonly team: (team: TeamName) => string;
  /** A type's name on a member's card. */
  readonly type: (type: string) => string;
  /** A member's short name, on its card and in the filter. `number` counts from 1. */
  readonly member: (team: TeamName, number: number) => string;
  /** Words a member's health or mana. */
  readonly amount: (value: number) => string;
  /** The health that a member gained in the turn shown; a loss is negative. */
  readonly change: (health: number) => string;
  /** How many of a team are alive, beside its name. */
  readonly standing: (alive: number, all: number) => string;
  /** Stands in place of a dead member's bars. */
  readonly dead: string;
}

export const rosterLabels: RosterLabels = {
  team: (team) => `Team ${team}`,
  type: (type) => type,
  member: (team, number) => idOf({ team, index: number - 1 }),
  amount: (value) => `${value}`,
  change: (health) => `${health < 0 ? "−" : "+"}${Math.abs(health)}`,
  standing: (alive, all) => `${alive} of ${all} alive`,
  dead: "Dead",
};

/** A class that deals in fractions must not fill its card with digits. */
export const rounded = (value: number): number => Math.round(value * 10) / 10;
