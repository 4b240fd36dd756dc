import type { CheckReport, RuleResult } from "gridplay/check";
import { fileFaults, rounded } from "#check";
import type { Evidence } from "./evidence.ts";

/** A student's report, under their name. */
export interface NamedReport extends CheckReport {
  readonly name: string;
  readonly file: string;
  /** Why the student has no grade yet, which is not a 0. */
  readonly error?: { readonly message: string };
  readonly evidence?: Evidence;
}

/** A report with the id of its element in the page. A name is no id, since two students may share one. */
export type Student = NamedReport & { readonly anchor: string };

/** The id of the finding that tells how a student broke a rule. */
export const faultAnchor = ({ anchor }: Student, { id, follows = id }: RuleResult): string => `${anchor}-${follows}`;

/** The id of a student's name in the class's table. */
export const rowAnchor = ({ anchor }: Student): string => `row-${anchor}`;

/** Whether the file kept every rule from being tried. Without an `error`, that is a score of 0. */
export function isUntried(student: Student): boolean {
  const isAllUntried = student.rules.every(({ status }) => status === "not checked" || status === "off");
  return isAllUntried && fileFaults(student).length > 0;
}

/** What these rules earned together, as in "3 of 5". */
export function pointsText(results: readonly RuleResult[]): string {
  const total = (key: "points" | "maxPoints"): number => rounded(results.reduce((sum, rule) => sum + rule[key], 0));
  return total("maxPoints") === 0 ? "no points" : `${total("points")} of ${total("maxPoints")}`;
}
