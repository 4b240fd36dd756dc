import type { Marked } from "../faults.ts";
import type { CheckReport, Fault, Notes, Part, RuleResult } from "../report.ts";
import type { Rule, Verdict } from "../rules/exercise.ts";
import type { Marking } from "./rubric.ts";

/** Points have two decimals. */
export const rounded = (points: number): number => Math.round(points * 100) / 100;

const sum = (numbers: readonly number[]): number => rounded(numbers.reduce((total, number) => total + number, 0));

/** What each rule is worth on the marking's scale. The running total is what is rounded, so that they add up exactly. */
function scaledPoints({ rules, maxScore }: Marking): Map<string, number> {
  const counting = rules.filter(({ on, extraCredit }) => on && !extraCredit);
  const scale = maxScore === undefined ? 1 : maxScore / counting.reduce((total, { points }) => total + points, 0);
  const worth = new Map(rules.map(({ id, on, points }) => [id, on ? rounded(points * scale) : 0]));
  let before = 0;
  for (const { id, points } of counting) {
    worth.set(id, rounded(rounded(before + points * scale) - rounded(before)));
    before += points * scale;
  }
  return worth;
}

function statusOfPart(results: readonly RuleResult[], extraCredit: boolean): Part["status"] {
  const has = (status: RuleResult["status"]): boolean =>
    results.some((result) => result.status === status && result.maxPoints > 0);
  if (has("failed")) return "failed";
  if (has("not attempted")) return extraCredit ? "not attempted" : "failed";
  return has("not checked") ? "not checked" : "passed";
}

/** Turns verdicts into points. */
export class Grade {
  readonly #marking: Marking;
  readonly #worth: ReadonlyMap<string, number>;
  readonly #verdicts = new Map<string, Verdict>();

  constructor(marking: Marking) {
    this.#marking = marking;
    this.#worth = scaledPoints(marking);
  }

  /** Notes a verdict, and returns what it earns. */
  add(verdict: Verdict): Marked {
    this.#verdicts.set(verdict.id, verdict);
    return { result: this.#resultOf(this.#ruleOf(verdict.id)), fault: verdict.fault, rerun: verdict.rerun };
  }

  /** The report. `fileFault` is what kept the rules that have no verdict from being tried. */
  report(noted: Notes, fileFault?: Fault): CheckReport {
    const rules = this.#marking.rules.map((rule) => this.#resultOf(rule));
    const required = rules.filter(({ extraCredit }) => !extraCredit);
    const tried = rules.filter(({ id }) => this.#verdicts.has(id));
    const parts = [...new Set(tried.map(({ part }) => part))].map((name) => this.#partOf(name, rules));
    if (fileFault) parts.push({ name: "The file", status: "failed", faults: [fileFault] });
    return {
      game: this.#marking.game,
      passed: required.every(({ status, maxPoints }) => status === "passed" || maxPoints === 0),
      score: sum(required.map(({ points }) => points)),
      maxScore: sum(required.map(({ maxPoints }) => maxPoints)),
      extraScore: sum(rules.filter(({ extraCredit }) => extraCredit).map(({ points }) => points)),
      rules,
      parts,
      ...noted,
    };
  }

  #ruleOf(id: string): Rule {
    return this.#marking.rules.find((rule) => rule.id === id) as Rule;
  }

  #resultOf({ id, title, part, on, extraCredit }: Rule): RuleResult {
    const { status = on ? "not checked" : "off", share = 0, follows, detail } = this.#verdicts.get(id) ?? {};
    const maxPoints = this.#worth.get(id) ?? 0;
    const points = status === "passed" ? maxPoints : rounded(share * maxPoints);
    return {
      id,
      title,
      part,
      status,
      points,
      maxPoints,
      ...(extraCredit && { extraCredit }),
      ...(follows && { follows }),
      ...(detail && { detail }),
    };
  }

  #partOf(name: string, all: readonly RuleResult[]): Part {
    const results = all.filter(({ part }) => part === name);
    const verdicts = results.flatMap(({ id }) => this.#verdicts.get(id) ?? []);
    const extraCredit = results[0]?.extraCredit;
    const detail = verdicts.findLast(({ partDetail }) => partDetail)?.partDetail;
    // A function that is missing is missed by several rules.
    const faults = verdicts
      .filter(
        ({ status, follows, detail }, index) =>
          status === "failed" || !follows || verdicts.findIndex((other) => other.detail === detail) === index,
      )
      .flatMap(({ fault }) => fault ?? []);
    const status = statusOfPart(results, !!extraCredit);
    return { name, status, ...(extraCredit && { extraCredit }), ...(detail && { detail }), faults };
  }
}
