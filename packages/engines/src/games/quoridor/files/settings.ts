import { quote } from "../../../core/contract/checks.ts";
import { badFile, type Line } from "../../../core/reading/lines.ts";
import type { QuoridorOptions } from "../types.ts";

/** `Rules: course` or `Width = 7`, also as a tag of chess's PGN or as two cells. `Players: Ann and Bo` is a title. */
const SETTING =
  /\b(rules(?=\W{0,3}[:=",;\t]|\W{1,3}(?:course|official))|(?:players|width|height|walls)(?=\W{1,5}\d+\b))\W{1,5}(\w+)/gi;
const NAMED_RULES = /\b(course|official) rules\b/gi;

export const HOW_TO_ASK =
  'To read it so, put the line "Rules: course" above the moves, or give the option rules: "course".';

/** The options that a line above the moves gives. */
export function settingsIn({ text }: Line): (readonly [name: string, value: string | number])[] {
  const found = text.toLowerCase().replace(NAMED_RULES, "rules: $1,").matchAll(SETTING);
  return Array.from(found, ([, name = "", value = ""]) => [name, name === "rules" ? value : Number(value)] as const);
}

/** The given options with those of the file. Throws a `GridplayError` if they disagree. */
export function withSettings(given: Partial<QuoridorOptions>, lines: readonly Line[]): Partial<QuoridorOptions> {
  const options: Record<string, unknown> = { ...given };
  for (const line of lines) {
    for (const [name, value] of settingsIn(line)) {
      options[name] ??= value;
      if (options[name] === value) continue;
      const message = `This line sets ${name} to ${quote(value)}, but ${quote(options[name])} is asked for too.`;
      throw badFile(message, line.number);
    }
  }
  return options;
}
