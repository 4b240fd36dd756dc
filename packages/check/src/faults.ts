import type { CheckReport, Fault, RuleResult } from "./report.ts";
import type { Rerun } from "./rules/trial.ts";

/** The fault that shows a rule to be broken, if there is one. */
export function faultOf({ parts }: CheckReport, { id }: RuleResult): Fault | undefined {
  return parts.flatMap(({ faults }) => faults).find(({ ruleId }) => ruleId === id);
}

/** The faults that belong to no rule, since the file could not be run. */
export function fileFaults({ parts }: CheckReport): Fault[] {
  return parts.flatMap(({ faults }) => faults).filter(({ ruleId }) => ruleId === undefined);
}

/** A rule's result, with its fault if it has one. */
export interface Marked {
  readonly result: RuleResult;
  readonly fault?: Fault;
  readonly rerun?: Rerun;
}

/** One mistake: the rule that shows it, and the others that it seems to cost. */
export interface Finding extends Marked {
  readonly fault: Fault;
  readonly followers: readonly Marked[];
}

/** The findings among these results, in their order. */
export function findingsAmong(marked: readonly Marked[]): Finding[] {
  return marked.flatMap(({ result, fault }) =>
    fault && !result.follows
      ? { result, fault, followers: marked.filter((other) => other.result.follows === result.id) }
      : [],
  );
}

/** A report's findings, in the order of their rules. */
export function findingsOf(report: CheckReport): Finding[] {
  return findingsAmong(report.rules.map((result) => ({ result, fault: faultOf(report, result) })));
}

/** The points that a finding costs in all, extra credit aside. */
export function costOf(finding: Finding): number {
  const required = [finding, ...finding.followers].filter(({ result }) => !result.extraCredit);
  return Number(required.reduce((lost, { result }) => lost + result.maxPoints - result.points, 0).toFixed(2));
}

/** A finding for somebody who does not see its calls: what is missing, the error, or the rule that is broken. */
export function headlineOf({ result, fault: { rule, message, actual } }: Finding): string {
  if (result.status === "not attempted") return message;
  const isError = !!actual && message.endsWith(` ${actual}.`);
  return isError ? `The code ${actual}.` : `Broken rule: ${rule}`;
}

/** What stands above a finding's followers. */
export function followersHeading({ followers: { length } }: Finding): string {
  return `${length} more ${length === 1 ? "rule seems" : "rules seem"} to follow from this`;
}
