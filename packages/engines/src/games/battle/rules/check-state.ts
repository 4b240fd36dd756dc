import { ensure, ensureInteger, isInteger, isObject, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import type { BattleState, Member, TeamName, Teams } from "../types.ts";
import { MAX_ROUNDS, MAX_TEAM_SIZE, TEAM_NAMES } from "./rules.ts";

const CODE = "bad-state";

export function ensureUpTo(value: unknown, most: number, name: string, code: string): number {
  if (typeof value === "number" && Number.isFinite(value) && value >= 0 && value <= most) return value;
  const range = most === Infinity ? "0 or more" : `from 0 to ${most}`;
  throw new GridplayError(code, `${name} must be a number, ${range}, not ${quote(value)}.`);
}

/** Throws unless the member has a type and sound numbers. `name` is what a message calls it. */
export function checkMember(member: unknown, name: string): asserts member is Member {
  ensure(isObject(member) && typeof member.type === "string", CODE, `${name} must be a member with a "type".`);
  const stat = (field: string, most = Infinity): number => ensureUpTo(member[field], most, `${name}.${field}`, CODE);
  stat("health", stat("maxHealth"));
  stat("mana", stat("maxMana"));
  stat("strength");
  stat("intelligence");
}

function isPlace(place: unknown, teams: Teams): place is Readonly<Record<string, unknown>> {
  if (!isObject(place) || !TEAM_NAMES.includes(place.team as TeamName)) return false;
  return isInteger(place.index, 0, teams[place.team as TeamName].length - 1);
}

function isSummary(last: unknown, teams: Teams): boolean {
  const isEffect = (effect: unknown): boolean =>
    isPlace(effect, teams) && Number.isFinite(effect.health) && Number.isFinite(effect.mana);
  return isObject(last) && isPlace(last.actor, teams) && Array.isArray(last.effects) && last.effects.every(isEffect);
}

/** Any type's name passes: a board can draw a class that it has never heard of. */
export function checkState(state: unknown): asserts state is BattleState {
  ensure(isObject(state) && isObject(state.teams), CODE, 'This is not a battle state: it has no "teams".');
  for (const team of TEAM_NAMES) {
    const members = state.teams[team];
    ensure(
      Array.isArray(members) && isInteger(members.length, 1, MAX_TEAM_SIZE),
      CODE,
      `teams.${team} must be a list of 1 to ${MAX_TEAM_SIZE} members.`,
    );
    for (const [index, member] of members.entries()) checkMember(member, `teams.${team}[${index}]`);
  }
  const maxRounds = ensureInteger(state.maxRounds, "maxRounds", 1, MAX_ROUNDS, CODE);
  ensureInteger(state.turns, "turns", 0, 2 * maxRounds, CODE);
  ensure(
    state.last === null || isSummary(state.last, state.teams as Teams),
    CODE,
    '"last" must be null, or an actor and its effects on members of the teams.',
  );
}
