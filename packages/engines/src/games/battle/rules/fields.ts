import { isObject } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { Villager } from "../handout/villager.ts";
import type { Member, MemberPlace } from "../types.ts";
import { checkMember } from "./check-state.ts";

// A villager's fields to JSON and back. What JSON lacks but a class may well hold is wrapped in `{ $kind, value }`.

type PlaceOf = (villager: Villager) => MemberPlace | undefined;
type VillagerAt = (place: MemberPlace) => Villager;
type Fields = Record<string, unknown>;

// Deeper than any real field, so only a cycle gets there.
const DEEPEST = 50;
// A member's `type` is its class's name, so a field of that name is kept under another.
const OWN_TYPE = "$type";

const isScalar = (value: unknown): boolean =>
  value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);

function mapValues(object: object, convert: (value: unknown) => unknown): Fields {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));
}

function store(value: unknown, placeOf: PlaceOf, field: string, depth = 0): unknown {
  if (isScalar(value)) return value;
  if (value === undefined) return { $kind: "undefined" };
  if (typeof value === "number") return { $kind: "number", value: `${value}` };
  const inner = (part: unknown): unknown => store(part, placeOf, field, depth + 1);
  if (typeof value === "object" && depth < DEEPEST) {
    if (Array.isArray(value)) return Array.from(value, inner);
    if (value instanceof Set) return { $kind: "Set", value: Array.from(value, inner) };
    if (value instanceof Map) return { $kind: "Map", value: Array.from(value, inner) };
    if ([Object.prototype, null].includes(Object.getPrototypeOf(value))) return mapValues(value as object, inner);
    const place = value instanceof Villager && placeOf(value);
    if (place) return { $kind: "member", value: place };
  }
  const allowed = "numbers, text, booleans, members of the teams, and arrays, plain objects, sets and maps of those";
  throw new GridplayError(
    "bad-field",
    `${field} cannot be kept in a state. A field may hold ${allowed}, with no cycle.`,
  );
}

function load(value: unknown, villagerAt: VillagerAt): unknown {
  if (typeof value !== "object" || value === null) return value;
  const inner = (part: unknown): unknown => load(part, villagerAt);
  if (!isObject(value)) return (value as unknown[]).map(inner);
  switch (value.$kind) {
    case "undefined":
      return undefined;
    case "number":
      return Number(value.value);
    case "Set":
      return new Set(inner(value.value) as unknown[]);
    case "Map":
      return new Map(inner(value.value) as [unknown, unknown][]);
    case "member":
      return villagerAt(value.value as MemberPlace);
    default:
      return mapValues(value, inner);
  }
}

/** A villager as a state holds it. Fields that are functions are left out: its constructor makes them again. */
export function toMember(villager: Villager, type: string, placeOf: PlaceOf): Member {
  const member: Fields = { type };
  for (const key of Object.keys(villager)) {
    const value = (villager as unknown as Fields)[key];
    if (typeof value === "function") continue;
    member[key === "type" ? OWN_TYPE : key] = isScalar(value) ? value : store(value, placeOf, `${type}.${key}`);
  }
  checkMember(member, type);
  return member;
}

/** Gives a new villager copies of a member's fields, so that nothing it does can reach the state. */
export function restoreFields(villager: Villager, member: Member, villagerAt: VillagerAt): void {
  for (const key of Object.keys(member)) {
    if (key === "type" || key === "__proto__") continue;
    (villager as unknown as Fields)[key === OWN_TYPE ? "type" : key] = load(member[key], villagerAt);
  }
}
