import type { Seat } from "../../core/contract/engine.ts";

/** One of the two teams. A is seat 1 and starts; B is seat 2. */
export type TeamName = "A" | "B";

/** A member to start with: a type's name, or a type with less than its full health or mana. */
export type MemberSpec = string | { readonly type: string; readonly health?: number; readonly mana?: number };

/** How a battle is set up. */
export interface BattleOptions {
  /** What each team may spend. By default 1,000, or the price of the dearer given team if that is more. */
  readonly gold: number;
  /** The names of the types that a team is bought from. By default all that the engine knows. */
  readonly availTypes: readonly string[];
  /** Team A's members: up to 1,000, with at least one alive. By default it is bought at random. */
  readonly teamA: readonly MemberSpec[];
  /** Team B's members, in the same form. */
  readonly teamB: readonly MemberSpec[];
  /** The battle is a draw after this many rounds: 10,000 by default, 50,000 at most. */
  readonly maxRounds: number;
}

/** A villager in a state: its type's name and its own enumerable fields. */
export interface Member {
  /** Its class's name. */
  readonly type: string;
  /** From 0, which is dead, to `maxHealth`. */
  readonly health: number;
  /** The health that healing stops at. */
  readonly maxHealth: number;
  /** From 0 to `maxMana`. */
  readonly mana: number;
  /** The mana that regenerating stops at. */
  readonly maxMana: number;
  /** As it was set. A class's `getStrength` may make more of it. */
  readonly strength: number;
  /** The damage of a spell. */
  readonly intelligence: number;
  /** Its price in gold. */
  readonly cost: number;
  /** The fields that a subclass adds. */
  readonly [field: string]: unknown;
}

/** The members of both teams, the dead too, in the order they joined. */
export type Teams = Readonly<Record<TeamName, readonly Member[]>>;

/** Where a member stands: `state.teams[team][index]`. */
export interface MemberPlace {
  /** Its team. */
  readonly team: TeamName;
  /** Its place in that team, from 0. */
  readonly index: number;
}

/** The numbers that a member's bars show. */
export type Vital = "health" | "maxHealth" | "mana" | "maxMana";

/** A change of one of a member's vitals. */
export interface VitalChange extends MemberPlace {
  /** Which number changed. */
  readonly vital: Vital;
  /** Its old value, or null for a member that has just joined. */
  readonly from: number | null;
  /** Its new value. */
  readonly to: number;
}

/** What a turn did to one member, all told. */
export interface TurnEffect extends MemberPlace {
  /** The health that it gained, or lost if negative. */
  readonly health: number;
  /** The same for its mana. */
  readonly mana: number;
}

/** Who acted on whom. */
export interface TurnSummary {
  /** Whose turn it was. */
  readonly actor: MemberPlace;
  /** One for each member whose vitals changed, team A's first. */
  readonly effects: readonly TurnEffect[];
}

/** A battle between two turns. Nothing in it is secret. */
export interface BattleState {
  /** The members of both teams. */
  readonly teams: Teams;
  /** How many turns have been taken. Two make a round. */
  readonly turns: number;
  /** The battle is a draw after this many rounds. */
  readonly maxRounds: number;
  /** The latest turn; null before the first. */
  readonly last: TurnSummary | null;
}

/** A turn, which is always chance's. */
export interface BattleAction {
  /** Who acts: its index in the team whose turn it is. */
  readonly actor: number;
  /** The draws that its `act` makes, in order. A draw among the living, or the dead, is an index into those. */
  readonly picks: readonly number[];
}

/** One line of the log, before it is put into words. */
export type BattleLine =
  | { readonly type: "acts"; readonly team: string; readonly name: string }
  | { readonly type: "attacks"; readonly name: string; readonly damage: number }
  | { readonly type: "hurt"; readonly name: string; readonly health: number }
  | { readonly type: "dies"; readonly name: string }
  | { readonly type: "meditates"; readonly mana: number }
  | { readonly type: "kaboom" }
  | { readonly type: "revives"; readonly name: string; readonly health: number }
  | { readonly type: "says"; readonly text: string }
  | { readonly type: "ends"; readonly winner: Seat | null };

/**
 * A line of the log with its place in the battle. Every turn begins with `acts`. A blow gives `attacks`, then `hurt` or
 * `dies`. Mages give `meditates`, `kaboom` and `revives`, a class's own `log` gives `says`, and `ends` comes last.
 */
export type BattleEvent = BattleLine & {
  /** Counted from 1. */
  readonly round: number;
  /** Whose turn it is. */
  readonly actor: MemberPlace;
  /** What changed since the line before, so that a log can be walked backwards without the classes. */
  readonly changes: readonly VitalChange[];
};
