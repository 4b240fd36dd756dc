import { ensure } from "../../../core/contract/checks.ts";
import { Villager, type VillagerClass } from "../handout/villager.ts";

// Nothing but its source shows that a class has a private field. One that is only read does no harm.
const STEPPED_FIRST = /(?:\+\+|--)\s*this\.(#[\w$]+)/;
const CHANGED =
  /\bthis\.(#[\w$]+)(?:\.[\w$]+|\[[^\]\n]*\])*\s*(?:\+\+|--|(?:[-+*/%|&?^]{1,2})?=(?!=)|\.(?:push|pop|shift|unshift|splice|add|set|delete|clear)\()/;

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const CONSTRUCTOR = /(?<![.\w$])constructor\s*\(/;

/** Where the bracket that opens at `start` is closed. */
function closingOf(code: string, start: number): number {
  let depth = 0;
  for (let at = start; at < code.length; at++) {
    if ("({".includes(code.charAt(at))) depth++;
    else if (")}".includes(code.charAt(at)) && --depth === 0) return at;
  }
  return code.length;
}

/** A class's code that can run after it is made. Its constructor runs anew each turn, so what that sets is not lost. */
function codeAfterConstruction(type: VillagerClass): string {
  const code = Function.prototype.toString.call(type).replace(COMMENT_OR_STRING, " ");
  const start = code.search(CONSTRUCTOR);
  if (start < 0) return code;
  const bodyStart = code.indexOf("{", closingOf(code, code.indexOf("(", start)));
  return code.slice(0, start) + code.slice(closingOf(code, bodyStart));
}

/** An engine makes its villagers anew for each turn, from what a state holds, and no state can hold a `#private` field. */
export function ensureNoPrivateMemory(name: string, type: VillagerClass): void {
  for (let level = type; level.prototype instanceof Villager; level = Object.getPrototypeOf(level)) {
    const source = codeAfterConstruction(level);
    const field = (STEPPED_FIRST.exec(source) ?? CHANGED.exec(source))?.[1];
    ensure(
      !field,
      "bad-field",
      `${name}.${field} cannot be kept in a state, so it would be reset each turn. Make it an ordinary field, with no #.`,
    );
  }
}
