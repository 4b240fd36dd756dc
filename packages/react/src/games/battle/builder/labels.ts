import type { BattleOdds, Member, ResultOdds, TeamName } from "gridplay/engines/battle";

/** Every visible and spoken string of a `TeamBuilder`. */
export interface TeamBuilderLabels {
  /** The whole builder's accessible name. */
  readonly builder: string;
  /** A team's name. It is passed on to the other labels. */
  readonly team: (team: TeamName) => string;
  /** A type's name. It is passed on to the other labels. */
  readonly type: (type: string) => string;
  /** What a type does. `own` is its class's static `description`. */
  readonly description: (type: string, own: string | undefined) => string;
  /** A type's health, strength and so on, in the shop. */
  readonly stats: (member: Member) => string;
  /** A type's price. */
  readonly cost: (gold: number) => string;
  /** The name of the list of types. */
  readonly shop: string;
  /** The button that adds a member to a team. */
  readonly buy: (type: string, team: string) => string;
  /** The button that takes a member out of a team. */
  readonly sell: (type: string, team: string) => string;
  /** The button that empties a team. */
  readonly clear: (team: string) => string;
  /** Stands beside a team's name. `left` is negative for a given team that costs too much. */
  readonly goldLeft: (left: number, gold: number) => string;
  /** A team's gold in short, over its buttons, where the teams stand under the shop. */
  readonly purse: (left: number) => string;
  /** Stands in place of an empty team. */
  readonly randomTeam: string;
  /** Announces a team after a change. */
  readonly changed: (team: string, members: readonly string[], left: number) => string;
  /** The heading of the odds. */
  readonly odds: string;
  /** The result in which a team wins. */
  readonly won: (team: string) => string;
  /** The result in which neither team wins. */
  readonly draw: string;
  /** A result's share of the battles, from 0 to 1. */
  readonly share: (share: number) => string;
  /** The 95% confidence interval of a result's share of the battles. */
  readonly interval: (interval: ResultOdds["interval"]) => string;
  /** The line under the odds, while they are worked out and after. */
  readonly progress: (odds: BattleOdds) => string;
  /** The text of the button that shows a battle with some result. */
  readonly watch: string;
  /** Shown for a line-up or props that make no sense. */
  readonly invalid: (cause: string) => string;
}

const DESCRIPTIONS = /* @__PURE__ */ new Map([
  ["Fighter", "Strikes a random enemy."],
  ["Mage", "Casts at a random enemy, or rests."],
  ["Berserker", "A Fighter, twice as strong at half health."],
  ["Archmage", "A Mage. Left alone, it blasts every enemy."],
  ["Necromancer", "A Mage that revives dead allies."],
]);

// One fixed locale, so that a server and a browser write the same text.
const number = (value: number): string => value.toLocaleString("en-US");
const percent = (share: number): string => (100 * share).toFixed(1);

export const teamBuilderLabels: TeamBuilderLabels = {
  builder: "Team builder",
  team: (team) => `Team ${team}`,
  type: (type) => type,
  description: (type, own) => own ?? DESCRIPTIONS.get(type) ?? "",
  stats: ({ maxHealth, strength, intelligence, maxMana }) =>
    Object.entries({ health: maxHealth, strength, intelligence, mana: maxMana })
      .filter(([, value]) => value > 0)
      .map(([stat, value]) => `${value}\u00a0${stat}`)
      .join(", "),
  cost: (gold) => `${number(gold)} gold`,
  shop: "Types to buy",
  buy: (type, team) => `Add ${type} to ${team}`,
  sell: (type, team) => `Remove ${type} from ${team}`,
  clear: (team) => `Clear ${team}`,
  goldLeft: (left, gold) =>
    left < 0
      ? `${number(-left)} gold over the limit of ${number(gold)}`
      : `${number(left)} of ${number(gold)} gold left`,
  purse: (left) => `${number(Math.abs(left))} ${left < 0 ? "over" : "left"}`,
  randomTeam: "Bought at random for each battle.",
  changed: (team, members, left) =>
    `${team}: ${members.join(", ") || "nobody"}. ${number(Math.abs(left))} gold ${left < 0 ? "too much" : "left"}.`,
  odds: "Odds",
  won: (team) => `${team} wins`,
  draw: "Draw",
  share: (share) => `${percent(share)}%`,
  interval: ([low, high]) => `${percent(low)} to ${percent(high)}`,
  progress: ({ played, battles, meanRounds }) =>
    played < battles
      ? `${number(played)} of ${number(battles)} battles played…`
      : `${number(battles)} battles of ${number(Math.round(meanRounds))} rounds on average, with 95% confidence intervals.`,
  watch: "Watch",
  invalid: (cause) => cause,
};
