import type { SourceLine } from "../../report.ts";
import type { RuleText } from "../../rules/exercise.ts";

const MOST_LINES = 25;

/** A rule that is read off the source, by a probe that gives what it found and where. */
function styleRule(id: string, title: string, probe: string, words: (found: string) => string): RuleText {
  return {
    id,
    title,
    points: 3,
    on: false,
    // An empty class keeps every rule of style, and has earned nothing by that.
    needs: ["QuoridorGame.__init__"],
    async examine({ trial }) {
      const session = trial();
      const finding = await session.peek<[string, SourceLine] | null>(`_probe.${probe}`, "Reading the file");
      if (finding) session.fail(words(finding[0]), undefined, { source: finding[1] });
    },
  };
}

export const STYLE_RULES: readonly RuleText[] = [
  styleRule(
    "private-data",
    "Every data member is private: its name begins with an underscore.",
    "public_data()",
    (name) => `self.${name} is public.`,
  ),
  styleRule("no-library", "No library is imported.", "library()", (name) => `${name} is imported.`),
  styleRule(
    "short-methods",
    `No method has more than ${MOST_LINES} lines of code.`,
    `long_method(${MOST_LINES})`,
    (found) => `${found}.`,
  ),
];
