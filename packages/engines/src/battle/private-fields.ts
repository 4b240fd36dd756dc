import { ensure } from "../core/checks.ts";
import { Villager, type VillagerClass } from "./villager.ts";

// Nothing but its source shows that a class has a private field. One that is only read does no harm.
const STEPPED_FIRST = /(?:\+\+|--)\s*this\.(#[\w$]+)/;
const CHANGED =
  /\bthis\.(#[\w$]+)(?:\.[\w$]+|\[[^\]\n]*\])*\s*(?:\+\+|--|(?:[-+*/%|&?^]{1,2})?=(?!=)|\.(?:push|pop|shift|unshift|splice|add|set|delete|clear)\()/;

/** An engine makes its villagers anew for each turn, from what a state holds, and no state can hold a `#private` field. */
export function ensureNoPrivateMemory(name: string, type: VillagerClass): void {
  for (let level = type; level.prototype instanceof Villager; level = Object.getPrototypeOf(level)) {
    const source = Function.prototype.toString.call(level);
    const field = (STEPPED_FIRST.exec(source) ?? CHANGED.exec(source))?.[1];
    ensure(
      !field,
      "bad-field",
      `${name}.${field} cannot be kept in a state, so it would be reset each turn. Make it an ordinary field, with no #.`,
    );
  }
}
