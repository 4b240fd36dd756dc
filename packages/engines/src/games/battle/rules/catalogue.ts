import { ensure, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { Archmage, Berserker, Fighter, Mage, Necromancer } from "../handout/classes.ts";
import { ownStatic, Villager, type VillagerClass } from "../handout/villager.ts";

/** Classes by the name that teams call them. */
export type VillagerClasses = Readonly<Record<string, VillagerClass>>;

/** The types that a game knows. */
export interface Catalogue {
  /** Each class's printed name, which is also its `type` in a state. */
  readonly names: ReadonlyMap<unknown, string>;
  /** Every printed name: the handout's five, then the added ones. */
  readonly all: readonly string[];
  /** The type with this printed name or key, or of this class. Throws a `GridplayError` that lists the names. */
  find(type: unknown): KnownType;
}

export interface KnownType {
  readonly name: string;
  readonly create: VillagerClass;
}

export function isVillagerClass(value: unknown): value is VillagerClass {
  return value === Villager || (typeof value === "function" && value.prototype instanceof Villager);
}

/** The handout's five types and the added ones. An added type replaces one of the five that has its name. */
export function createCatalogue(added: VillagerClasses): Catalogue {
  const byName = new Map<string, KnownType>();
  const byAlias = new Map<unknown, KnownType>();
  for (const [key, create] of Object.entries({ Fighter, Mage, Berserker, Archmage, Necromancer, ...added })) {
    ensure(isVillagerClass(create), "bad-type", `${quote(key)} must be a subclass of Villager, not ${quote(create)}.`);
    const name = ownStatic(create, "typeName") ?? key;
    const rival = byName.get(name)?.create;
    ensure(
      !rival || rival === create || !Object.values(added).includes(rival),
      "bad-type",
      `Two classes are named ${quote(name)}.`,
    );
    const known = { name, create };
    byName.set(name, known);
    byAlias.set(key, known).set(create, known);
  }
  const all = [...byName.keys()];
  return {
    names: new Map([...byName.values()].map(({ create, name }) => [create, name])),
    all,
    find(type) {
      const found = byName.get(type as string) ?? byAlias.get(type);
      if (found) return found;
      const asked = quote(typeof type === "function" ? type.name : type);
      const hint = "Pass a class of your own to createBattle, or in a Game's availTypes.";
      throw new GridplayError("unknown-type", `There is no type ${asked}. The types are ${all.join(", ")}. ${hint}`);
    },
  };
}
