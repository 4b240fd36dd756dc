import { ensure, ensureInteger, ensureKnownOptions, isObject, quote } from "../../core/contract/checks.ts";
import { GridplayError } from "../../core/contract/errors.ts";
import { createRandom, type Random } from "../../core/random/random.ts";
import type { Villager } from "./handout/villager.ts";
import type { Catalogue } from "./rules/catalogue.ts";
import { ensureUpTo } from "./rules/check-state.ts";
import { MAX_ROUNDS, MAX_TEAM_SIZE } from "./rules/rules.ts";
import type { BattleOptions, MemberSpec } from "./types.ts";

const CODE = "bad-options";
const DEFAULT_GOLD = 1000;
const DEFAULT_MAX_ROUNDS = 10_000;

/** A checked team with its price. */
interface LineUp {
  readonly members: readonly MemberSpec[];
  readonly price: number;
}

interface Offer {
  readonly name: string;
  readonly cost: number;
}

/** The villager that a checked member stands for. */
export function recruit(catalogue: Catalogue, member: MemberSpec): Villager {
  if (typeof member === "string") return new (catalogue.find(member).create)();
  const { type, ...vitals } = member;
  return Object.assign(recruit(catalogue, type), vitals);
}

function offerOf(catalogue: Catalogue, type: unknown): Offer & { readonly sample: Villager } {
  const { name, create } = catalogue.find(type);
  const sample = new create();
  const cost = sample.getCost();
  if (cost > 0) return { name, cost, sample };
  throw new GridplayError(CODE, `${name} costs ${quote(cost)} gold. A type must cost more than 0.`);
}

function checkTeam(catalogue: Catalogue, given: unknown, option: string): LineUp | undefined {
  if (given === undefined) return undefined;
  if (!Array.isArray(given)) throw new GridplayError(CODE, `${option} must be a list of members, not ${quote(given)}.`);
  ensure(given.length <= MAX_TEAM_SIZE, CODE, `${option} has more than the limit of ${MAX_TEAM_SIZE} members.`);
  let price = 0;
  let stands = false;
  const members = Array.from(given, (member: unknown, index): MemberSpec => {
    const spec = isObject(member) ? member : { type: member };
    ensureKnownOptions(spec, ["type", "health", "mana"]);
    const { name, cost, sample } = offerOf(catalogue, spec.type);
    const vitals: { health?: number; mana?: number } = {};
    for (const vital of ["health", "mana"] as const) {
      const most = vital === "health" ? sample.getMaxHealth() : sample.getMaxMana();
      if (spec[vital] !== undefined)
        vitals[vital] = ensureUpTo(spec[vital], most, `${option}[${index}].${vital}`, CODE);
    }
    price += cost;
    stands ||= (vitals.health ?? sample.getHealth()) > 0;
    return isObject(member) ? { type: name, ...vitals } : name;
  });
  ensure(stands, CODE, `${option} needs at least one living member.`);
  return { members, price };
}

/** Buys uniformly among the affordable offers until there are none. */
function buyTeam(offers: readonly Offer[], gold: number, random: Random): string[] {
  ensure(offers.length > 0, CODE, "availTypes is empty, so no team can be bought.");
  const { name, cost } = offers.reduce((cheapest, offer) => (offer.cost < cheapest.cost ? offer : cheapest));
  ensure(cost <= gold, CODE, `${gold} gold buys nobody: the cheapest type, ${name}, costs ${cost}.`);
  ensure(
    Math.floor(gold / cost) <= MAX_TEAM_SIZE,
    CODE,
    `${gold} gold could buy more than the limit of ${MAX_TEAM_SIZE} members: ${name} costs ${cost}.`,
  );
  const team: string[] = [];
  for (let left = gold; left >= cost; ) {
    const bought = random.choice(offers.filter((offer) => offer.cost <= left));
    team.push(bought.name);
    left -= bought.cost;
  }
  return team;
}

/** Checks the options once, and gives the function that completes them by buying the teams that are not given. */
export function prepareOptions(
  catalogue: Catalogue,
  options: Partial<BattleOptions> = {},
): (random?: Random) => BattleOptions {
  ensureKnownOptions(options, ["gold", "availTypes", "teamA", "teamB", "maxRounds"]);
  const maxRounds = ensureInteger(options.maxRounds ?? DEFAULT_MAX_ROUNDS, "maxRounds", 1, MAX_ROUNDS);
  const types = options.availTypes ?? catalogue.all;
  ensure(Array.isArray(types), CODE, `availTypes must be a list of types, not ${quote(types)}.`);
  // A type that is listed twice is no likelier to be bought.
  const availTypes = [...new Set(Array.from(types, (type) => catalogue.find(type).name))];
  const offers = availTypes.map((type) => offerOf(catalogue, type));
  const a = checkTeam(catalogue, options.teamA, "teamA");
  const b = checkTeam(catalogue, options.teamB, "teamB");
  const gold = options.gold ?? Math.max(DEFAULT_GOLD, a?.price ?? 0, b?.price ?? 0);
  ensure(Number.isFinite(gold) && gold >= 0, CODE, `gold must be a number, 0 or more, not ${quote(gold)}.`);
  for (const [option, { price = 0 } = {}] of [["teamA", a] as const, ["teamB", b] as const]) {
    ensure(price <= gold, CODE, `${option} costs ${price} gold, which is over the budget of ${gold}.`);
  }
  return (random = createRandom(0)) => ({
    gold,
    availTypes,
    teamA: a?.members ?? buyTeam(offers, gold, random),
    teamB: b?.members ?? buyTeam(offers, gold, random),
    maxRounds,
  });
}
