import { Berserker } from "gridplay/engines/battle";
import type { Desk, RuleWithTrials } from "../../rules/exercise.ts";
import { classRule, EVERYTHING, HEALTH, linesRule, MANA, picksAtRandom, statsRule, takesTurns, task } from "./kinds.ts";
import { makeHero, type Role, type Scene } from "./turns.ts";

const FIGHTER: Role = { type: "Fighter" };
const MAGE: Role = { type: "Mage" };
const NECROMANCER: Role = { type: "Necromancer" };
const HURT: Role = { type: "Fighter", health: 300 };
const FALLEN: Role = { type: "Fighter", health: 0 };
const CROWD: readonly Role[] = [FALLEN, FIGHTER, MAGE, FIGHTER];

const ENOUGH_MANA = [50, 20, 21];
const TOO_LITTLE_MANA = [10, 19, 0];

const withMana = (type: string, amounts: readonly number[], rest: Omit<Scene, "hero"> = {}): Scene[] =>
  amounts.map((mana) => ({ hero: { type, mana }, ...rest }));

/** The hero as the handout has it, and then with seeded powers, against teams that are hurt or partly dead. */
function attacks({ random }: Desk, type: string, allies: readonly Role[]): Scene[] {
  const seeded = Array.from({ length: 6 }, (_, index) => {
    const power = 10 * random.randint(3, 30);
    const hurt = (): Role => ({ ...FIGHTER, health: random.choice([1200, 900, 20]) });
    const enemies = [...(index < 3 ? [] : [FALLEN]), ...Array.from({ length: 1 + (index % 3) }, hurt)];
    return { hero: { type, strength: power, intelligence: power }, allies, enemies };
  });
  return [{ hero: { type }, allies }, ...seeded];
}

/** Two and then three dead allies of seeded health, beside one that is only hurt. */
function graveyards({ random }: Desk): Scene[] {
  const dead = (): Role => ({ ...FALLEN, maxHealth: 20 * random.randint(10, 90) });
  return [2, 3].map((length) => ({ hero: NECROMANCER, allies: [HURT, ...Array.from({ length }, dead)] }));
}

/** Asks a Berserker with each of these healths and strengths for its strength. */
async function askStrength(
  { trial }: Desk,
  cases: readonly (readonly [health: number, maxHealth: number, strength: number])[],
): Promise<void> {
  for (const [health, maxHealth, strength] of cases) {
    const model = new Berserker();
    model.setMaxHealth(maxHealth);
    model.setStrength(strength);
    Object.assign(model, { health });
    const session = makeHero(trial(), { type: "Berserker", health, maxHealth, strength });
    await session.returns("hero.get_strength()", model.getStrength(), (data) =>
      2 * health === maxHealth && data === strength ? "Exactly half counts too: <=, not <." : undefined,
    );
    await session.returns(
      "hero.get_strength()",
      model.getStrength(),
      () => "Asking must not change the strength that is stored.",
    );
  }
}

/** The five tasks. The points are shares of the handout's own marks: 4, 4, 3, 4 and 4. */
export const TASK_RULES: readonly RuleWithTrials[] = [
  ...task(1, "Fighter", [
    classRule("Fighter", "Villager", 0.5),
    statsRule("Fighter", 1),
    {
      id: "damage",
      title: "A Fighter's act deals damage equal to its strength.",
      points: 1,
      examine: (desk) => takesTurns(desk, EVERYTHING, attacks(desk, "Fighter", [FIGHTER])),
    },
    {
      id: "target",
      title: "A Fighter attacks one random enemy that is alive.",
      points: 1,
      examine: (desk) => picksAtRandom(desk, { hero: FIGHTER, enemies: CROWD }),
    },
    linesRule("Fighter", 0.5, [{ hero: FIGHTER }, { hero: { ...FIGHTER, strength: 70 }, enemies: [MAGE] }]),
  ]),
  ...task(2, "Mage", [
    classRule("Mage", "Villager", 0.25),
    statsRule("Mage", 0.75),
    {
      id: "damage",
      title: "With 20 mana or more, a Mage's act deals damage equal to its intelligence.",
      points: 0.75,
      examine: (desk) =>
        takesTurns(desk, HEALTH, [...withMana("Mage", ENOUGH_MANA), ...attacks(desk, "Mage", [FIGHTER])]),
    },
    {
      id: "target",
      title: "A Mage attacks one random enemy that is alive.",
      points: 0.5,
      examine: (desk) => picksAtRandom(desk, { hero: MAGE, enemies: CROWD }),
    },
    {
      id: "mana",
      title: "A Mage's attack uses 20 mana.",
      points: 0.5,
      examine: (desk) => takesTurns(desk, MANA, withMana("Mage", [50, 35])),
    },
    {
      id: "meditate",
      title: "With less than 20 mana, a Mage regains 30 in place of attacking.",
      points: 0.75,
      examine: (desk) => takesTurns(desk, EVERYTHING, withMana("Mage", TOO_LITTLE_MANA)),
    },
    linesRule("Mage", 0.5, [
      ...withMana("Mage", [50, 10, 3]),
      { hero: { ...MAGE, intelligence: 250 }, enemies: [MAGE] },
    ]),
  ]),
  ...task(3, "Berserker", [
    classRule("Berserker", "Fighter", 0.5),
    statsRule("Berserker", 0.5),
    {
      id: "strength",
      title: "get_strength is doubled below half of the maximum health, and not above.",
      points: 0.75,
      method: "get_strength",
      examine: (desk) =>
        askStrength(desk, [
          [1200, 1200, 100],
          [500, 1200, 100],
          [601, 1200, 100],
          [599, 1200, 100],
          [1, 1200, 37],
          [900, 1200, 37],
          [350, 701, 100],
          [351, 701, 100],
        ]),
    },
    {
      id: "half",
      title: "get_strength is doubled at exactly half of the maximum health.",
      points: 0.5,
      method: "get_strength",
      examine: (desk) => askStrength(desk, [[600, 1200, 100]]),
    },
    {
      id: "damage",
      title: "A Berserker attacks as a Fighter does, for double damage below half health.",
      points: 0.5,
      examine: (desk) =>
        takesTurns(desk, EVERYTHING, [
          { hero: { type: "Berserker" } },
          { hero: { type: "Berserker", health: 500 } },
          { hero: { type: "Berserker", health: 700 }, enemies: CROWD },
        ]),
    },
    linesRule("Berserker", 0.25, [{ hero: { type: "Berserker" } }, { hero: { type: "Berserker", health: 500 } }]),
  ]),
  ...task(4, "Archmage", [
    classRule("Archmage", "Mage", 0.25),
    statsRule("Archmage", 0.5),
    {
      id: "kaboom",
      title: "As the last ally alive, with 20 mana or more, an Archmage deals double its intelligence to every enemy.",
      points: 1,
      examine: (desk) =>
        takesTurns(desk, HEALTH, [
          ...withMana("Archmage", ENOUGH_MANA, { enemies: [FIGHTER, MAGE] }),
          ...attacks(desk, "Archmage", [FALLEN, FALLEN]),
        ]),
    },
    {
      id: "mana",
      title: "KABOOM! uses 20 mana, however many it hits.",
      points: 0.5,
      examine: (desk) => takesTurns(desk, MANA, withMana("Archmage", [50, 35], { enemies: [FIGHTER, FIGHTER] })),
    },
    {
      id: "not-alone",
      title: "While another ally is alive, an Archmage acts as a Mage does.",
      points: 0.75,
      examine: (desk) =>
        takesTurns(desk, EVERYTHING, [
          ...withMana("Archmage", [50, 10], { allies: [FIGHTER] }),
          ...withMana("Archmage", [50], { allies: [FALLEN, FIGHTER, MAGE], enemies: CROWD }),
        ]),
    },
    {
      id: "no-mana",
      title: "With less than 20 mana, an Archmage that is alone regains mana as a Mage does.",
      points: 0.5,
      examine: (desk) => takesTurns(desk, EVERYTHING, withMana("Archmage", TOO_LITTLE_MANA)),
    },
    linesRule("Archmage", 0.5, [
      { hero: { type: "Archmage" }, enemies: [FIGHTER, MAGE] },
      { hero: { type: "Archmage", intelligence: 150 }, enemies: [MAGE] },
      ...withMana("Archmage", [50, 10], { allies: [FIGHTER] }),
    ]),
  ]),
  ...task(5, "Necromancer", [
    classRule("Necromancer", "Mage", 0.25),
    statsRule("Necromancer", 0.5),
    {
      id: "revive",
      title:
        "With 20 mana or more and a dead ally, a Necromancer revives it with half of its maximum health, and does not attack.",
      points: 1,
      examine: (desk) =>
        takesTurns(desk, HEALTH, [...withMana("Necromancer", ENOUGH_MANA, { allies: [FALLEN] }), ...graveyards(desk)]),
    },
    {
      id: "rounding",
      title: "Half of an odd maximum health is rounded down.",
      points: 0.25,
      examine: (desk) =>
        takesTurns(desk, HEALTH, [
          { hero: NECROMANCER, allies: [{ ...FALLEN, maxHealth: 701 }] },
          { hero: NECROMANCER, allies: [{ ...FALLEN, maxHealth: 703 }] },
        ]),
    },
    {
      id: "target",
      title: "A Necromancer revives one random ally that is dead.",
      points: 0.25,
      examine: (desk) =>
        picksAtRandom(desk, { hero: NECROMANCER, allies: [FALLEN, HURT, FALLEN, FALLEN], enemies: [FALLEN, FIGHTER] }),
    },
    {
      id: "mana",
      title: "Reviving uses 20 mana.",
      points: 0.25,
      examine: (desk) => takesTurns(desk, MANA, withMana("Necromancer", [50, 35], { allies: [FALLEN] })),
    },
    {
      id: "nobody-dead",
      title: "While no ally is dead, a Necromancer acts as a Mage does.",
      points: 0.5,
      examine: (desk) =>
        takesTurns(desk, EVERYTHING, [
          ...withMana("Necromancer", [50, 10]),
          ...withMana("Necromancer", [50], { allies: [HURT], enemies: CROWD }),
        ]),
    },
    {
      id: "no-mana",
      title: "With less than 20 mana, a Necromancer revives nobody, and regains mana as a Mage does.",
      points: 0.5,
      examine: (desk) => takesTurns(desk, EVERYTHING, withMana("Necromancer", TOO_LITTLE_MANA, { allies: [FALLEN] })),
    },
    linesRule("Necromancer", 0.5, [
      ...[FALLEN, { ...MAGE, health: 0 }].map((ally) => ({ hero: NECROMANCER, allies: [ally] })),
      ...withMana("Necromancer", [50, 10]),
    ]),
  ]),
];
