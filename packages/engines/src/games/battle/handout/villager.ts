import { ensure, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import type { Random } from "../../../core/random/random.ts";
import { MAX_TEAM_SIZE } from "../rules/rules.ts";
import { Roster } from "./roster.ts";
import { consoleStage, STAGE, type Stage } from "./stage.ts";

/** `Villager` or a subclass whose constructor needs no arguments. */
export interface VillagerClass {
  new (): Villager;
  /** The name that is printed. It is not inherited. */
  readonly typeName?: string;
  /** One sentence for a team builder. It is not inherited. */
  readonly description?: string;
}

/** A class's own static text. An inherited one would call every subclass of Mage a Mage. */
export function ownStatic(type: VillagerClass, field: "typeName" | "description"): string | undefined {
  return Object.hasOwn(type, field) ? type[field] : undefined;
}

/** The name of a class that was given no other. */
export function nameOfClass(type: VillagerClass): string {
  return ownStatic(type, "typeName") ?? (type.name || "Villager");
}

/** A villager's stage: its team's, or the console while it has no team. */
export function stageOf(villager: Villager): Stage {
  return villager[STAGE] ?? consoleStage();
}

function finite(value: number, what: string): number {
  if (Number.isFinite(value)) return value;
  throw new GridplayError("bad-amount", `${what} must be a finite number, not ${quote(value)}.`);
}

// Armour that takes more off a blow than the blow had must not heal.
const atLeastZero = (value: number, what: string): number => Math.max(0, finite(value, what));

/**
 * The base of every class: 100 health, no mana, strength or intelligence, a cost of 100, and an `act` that does
 * nothing. A negative amount of damage, healing or mana counts as 0.
 */
export class Villager {
  /** The name that is printed. A subclass with none goes by its key in `createBattle`, or else by its class's name. */
  static readonly typeName: string = "Villager";
  /** One sentence that a team builder shows for a class of your own. */
  declare static readonly description?: string;

  [STAGE]: Stage | undefined;
  protected health = 100;
  protected maxHealth = 100;
  protected mana = 0;
  protected maxMana = 0;
  protected strength = 0;
  protected intelligence = 0;
  protected cost = 100;

  /** Sets the maximum health, and fills health to it. */
  setMaxHealth(health: number): void {
    this.health = this.maxHealth = atLeastZero(health, "Maximum health");
  }

  /** Sets the maximum mana, and fills mana to it. */
  setMaxMana(mana: number): void {
    this.mana = this.maxMana = atLeastZero(mana, "Maximum mana");
  }

  /** Sets the damage of a Fighter's blow. */
  setStrength(strength: number): void {
    this.strength = atLeastZero(strength, "Strength");
  }

  /** Sets the damage of a Mage's spell. */
  setIntelligence(intelligence: number): void {
    this.intelligence = atLeastZero(intelligence, "Intelligence");
  }

  /** Sets the price in gold. A game refuses a type that costs 0 or less. */
  setCost(cost: number): void {
    this.cost = finite(cost, "A cost");
  }

  /** The health that healing stops at. */
  getMaxHealth(): number {
    return this.maxHealth;
  }

  /** From 0, which is dead, to the maximum. */
  getHealth(): number {
    return this.health;
  }

  /** The mana that regenerating stops at. */
  getMaxMana(): number {
    return this.maxMana;
  }

  /** From 0 to the maximum. */
  getMana(): number {
    return this.mana;
  }

  /** The damage of a blow. */
  getStrength(): number {
    return this.strength;
  }

  /** The damage of a spell. */
  getIntelligence(): number {
    return this.intelligence;
  }

  /** The price in gold. */
  getCost(): number {
    return this.cost;
  }

  /** The name of its type, as the log prints it. */
  getName(): string {
    return nameOf(this);
  }

  /** Its team's generator. Draw from this, never from `Math.random`, so that a battle replays. */
  getRandom(): Random {
    return stageOf(this).random;
  }

  /** True while it has any health. */
  isAlive(): boolean {
    return this.health > 0;
  }

  /** Adds health, up to the maximum. It revives the dead, leaves mana as it was, and prints nothing. */
  heal(amount: number): void {
    this.health = Math.min(this.maxHealth, this.health + atLeastZero(amount, "An amount to heal"));
  }

  /** Takes mana away, down to 0. */
  useMana(amount: number): void {
    this.mana = Math.max(0, this.mana - atLeastZero(amount, "An amount of mana"));
  }

  /** Adds mana, up to the maximum. */
  regenMana(amount: number): void {
    this.mana = Math.min(this.maxMana, this.mana + atLeastZero(amount, "An amount of mana"));
  }

  /** Takes health away, down to 0, and prints the result. The dead take no damage. */
  receiveDamage(damage: number): void {
    if (!this.isAlive()) return;
    this.health = Math.max(0, this.health - atLeastZero(damage, "Damage"));
    const name = nameOf(this);
    stageOf(this).announce(this.isAlive() ? { type: "hurt", name, health: this.health } : { type: "dies", name });
  }

  /** Prints `Hurt enemy … for … damage.` and deals the damage, if both are alive. */
  attack(enemy: Villager, damage: number): void {
    strike(this, enemy, damage);
  }

  /** Prints a line of your own to its team's log. */
  log(text: string): void {
    stageOf(this).announce({ type: "says", text: String(text) });
  }

  /**
   * What it does on its turn. A subclass overrides it, and may add members with `addVillager`. If it throws, a match
   * pauses.
   */
  act(_allies: Team, _enemies: Team): void {}
}

// The library calls these two, not the methods: `attack` and `getName` are not the handout's names, so a subclass is
// free to use them for something else.

export function nameOf(villager: Villager): string {
  const type = villager.constructor as VillagerClass;
  return villager[STAGE]?.names?.get(type) ?? nameOfClass(type);
}

export function strike(attacker: Villager, enemy: Villager, amount: number): void {
  if (!attacker.isAlive() || !enemy.isAlive()) return;
  const damage = atLeastZero(amount, "Damage");
  stageOf(attacker).announce({ type: "attacks", name: nameOf(enemy), damage });
  enemy.receiveDamage(damage);
}

/** A named group of villagers. It lends them its log and its random draws. */
export class Team extends Roster<Villager> {
  /** Adds a villager at the end. */
  addVillager(villager: Villager): void {
    if (!(villager instanceof Villager)) {
      throw new GridplayError("bad-member", `A team takes a Villager, such as new Mage(), not ${quote(villager)}.`);
    }
    ensure(this.members.length < MAX_TEAM_SIZE, "too-large", `A team has at most ${MAX_TEAM_SIZE} members.`);
    villager[STAGE] = this[STAGE];
    this.members.push(villager);
  }
}

/** One member's turn. The game prints who acts, so that no class has to. */
export function takeTurn(actor: Villager, allies: Team, enemies: Team): void {
  allies[STAGE].announce({ type: "acts", team: allies.getName(), name: nameOf(actor) });
  actor.act(allies, enemies);
}
