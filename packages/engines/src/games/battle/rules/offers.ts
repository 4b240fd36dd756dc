import type { BattleEngine } from "../engine.ts";
import { ownStatic } from "../handout/villager.ts";
import type { Member } from "../types.ts";
import { createCatalogue } from "./catalogue.ts";
import { toMember } from "./fields.ts";

/** A type as a shop would show it. */
export interface TypeOffer {
  /** A new member of this type. */
  readonly member: Member;
  /** What it takes from a team's gold. */
  readonly cost: number;
  /** Its class's own static `description`, if it has one. */
  readonly description?: string;
}

/** The types that an engine knows, or one for each name given, with their stats and prices. */
export function listTypes(engine: BattleEngine, names?: readonly string[]): TypeOffer[] {
  const catalogue = createCatalogue(engine.classes);
  return (names ?? catalogue.all).map(catalogue.find).map(({ name, create }) => {
    const sample = new create();
    const description = ownStatic(create, "description");
    return {
      member: toMember(sample, name, () => undefined),
      cost: sample.getCost(),
      ...(description && { description }),
    };
  });
}
