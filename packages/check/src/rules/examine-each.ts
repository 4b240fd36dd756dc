import { createRandom } from "gridplay/engines";
import type { Solution } from "../python/solution.ts";
import { type Exam, type Exercise, type RuleWithTrials, Untried, type Verdict } from "./exercise.ts";
import { Findings, type Outcome } from "./findings.ts";
import { listOf } from "./literals.ts";
import { Failure, Trial } from "./trial.ts";

/** What a call that had to be stopped has broken. It gave no answer, so it shows nothing of the rule that was being tried. */
const MUST_END = "Every call must end, within the limits on steps, printing and memory.";

/** Says which of these functions is missing or empty, if one is. */
export async function lackOf(solution: Solution, needs: readonly string[]): Promise<string | undefined> {
  const [result] = await solution.run([{ source: `_probe.lacks(${listOf(needs)})`, wantsData: true }]);
  if (!result?.data) return undefined;
  const [name, lack] = result.data as [string, "missing" | "empty"];
  const [owner, member] = name.split(".");
  const absence = member ? `${owner} has no ${member}.` : `The file has no '${name}'.`;
  return lack === "empty" ? `${name} is still empty.` : absence;
}

async function tryRule(rule: RuleWithTrials, buildsOn: readonly string[], exam: Exam): Promise<Outcome> {
  const { id, title, needs } = rule;
  const { solution, seed } = exam;
  const lack = needs.length > 0 && (await lackOf(solution, needs));
  if (lack) {
    const fault = { rule: title, ruleId: id, message: lack, calls: [] };
    return { verdict: { id, status: "not attempted", detail: lack, fault }, buildsOn: [] };
  }
  const told: Pick<Verdict, "share" | "detail" | "partDetail"> = {};
  try {
    await rule.examine({
      ...exam,
      trial: () => new Trial(solution),
      random: createRandom(seed),
      earn: (share, detail) => Object.assign(told, { share, detail }),
      summarise: (partDetail) => Object.assign(told, { partDetail }),
    });
    return { verdict: { id, status: "passed", ...told }, buildsOn: [] };
  } catch (thrown) {
    if (thrown instanceof Untried) {
      return { verdict: { id, status: thrown.status, detail: thrown.message, ...told }, buildsOn: thrown.buildsOn };
    }
    if (!(thrown instanceof Failure)) throw thrown;
    const rerun = { cells: thrown.trial.cells, hasError: !!thrown.crash, isEndless: !!thrown.crash?.slow };
    const fault = { rule: rerun.isEndless ? MUST_END : title, ruleId: id, ...(await thrown.trial.explain(thrown)) };
    return {
      verdict: { id, status: "failed", ...told, fault, rerun },
      buildsOn: [...(thrown.evidence.buildsOn ?? []), ...buildsOn],
      error: thrown.crash?.error,
    };
  }
}

/** Gives the verdict on each rule that is on, in their order, or on `only` one. Each is tried from a fresh start. */
export async function* examineEach({ rules, buildsOn }: Exercise, exam: Exam, only?: string): AsyncGenerator<Verdict> {
  const on = new Map(rules.filter(({ id }) => exam.on.has(id)).map((rule) => [rule.id, rule]));
  const findings = new Findings(async (id) => {
    const rule = on.get(id);
    return rule && tryRule(rule, buildsOn[id] ?? [], exam);
  });
  for (const id of on.keys()) if (id === (only ?? id)) yield (await findings.verdictOn(id)) as Verdict;
}
