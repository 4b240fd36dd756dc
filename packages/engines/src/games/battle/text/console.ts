import { isAlive, roundOf, TEAM_NAMES, teamToAct } from "../rules/rules.ts";
import type { BattleLine, Member, TeamName, Vital } from "../types.ts";

/** A line in the handout's wording. */
export function describeLine(line: BattleLine): string {
  switch (line.type) {
    case "acts":
      return `Team ${line.team} member ${line.name} acts.`;
    case "attacks":
      return `Hurt enemy ${line.name} for ${line.damage} damage.`;
    case "hurt":
      return `${line.name} hurt with remaining hp ${line.health}.`;
    case "dies":
      return `${line.name} died!`;
    case "meditates":
      return `Recovered mana to ${line.mana}.`;
    case "kaboom":
      return "Only one standing. Cast KABOOM! on every enemy alive!";
    case "revives":
      return `Reviving ${line.name} with ${line.health} hp.`;
    case "says":
      return line.text;
    case "ends":
      return line.winner === null ? "The battle is a draw." : `Team ${TEAM_NAMES[line.winner - 1]} wins!`;
  }
}

/** What a roster says of a member. */
export type Listed = Pick<Member, "type" | Vital>;

function describeMember({ type, health, maxHealth, mana, maxMana }: Listed): string {
  if (!isAlive({ health })) return `${type}: dead`;
  return `${type}: ${health}/${maxHealth} hp${maxMana > 0 ? `, ${mana}/${maxMana} mana` : ""}`;
}

/** Each team's name, then its members, one a line. */
export function rosterLines(teams: Readonly<Record<TeamName, readonly Listed[]>>): string[] {
  return TEAM_NAMES.flatMap((team) => [`Team ${team}`, ...teams[team].map((member) => `  ${describeMember(member)}`)]);
}

/** What the console prints before a turn: a heading, if the turn opens a round. */
export function roundLines(turns: number): string[] {
  return teamToAct(turns) === "A" ? ["", `Round ${roundOf(turns)}`] : [];
}
