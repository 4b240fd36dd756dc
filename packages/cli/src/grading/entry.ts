import type { CheckReport, Part } from "gridplay/check";
import type { Evidence } from "#pages";
import type { Submission } from "../commands/submissions.ts";

/** A submission with what its check found. */
export interface CheckEntry extends Submission, CheckReport {
  /** What the course's platform knows the student by. */
  readonly id?: string;
  /** Why there is no grade. The report is then an empty one, and its score means nothing. */
  readonly error?: { readonly code: "not-graded"; readonly message: string };
  /** What each file earns, where several could be the solution. */
  readonly versions?: readonly Pick<CheckEntry, "file" | "score" | "extraScore">[];
  /** What only the page of `--html` shows. */
  readonly evidence?: Evidence;
}

export const resultOf = ({ error, passed }: CheckEntry): string =>
  error ? "not graded" : passed ? "passed" : "failed";

/** An entry as `--json` prints it, in which a program cannot take no grade for a 0. */
export const toJson = ({ evidence, ...entry }: CheckEntry): object =>
  entry.error ? { ...entry, score: null, extraScore: null, rules: [], parts: [] } : entry;

export const extraCreditOf = ({ parts }: CheckReport): Part | undefined => parts.find((part) => part.extraCredit);

export const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, " ");

/** The parts with this status, extra credit aside. */
export function required({ parts }: CheckReport, status: Part["status"]): Part[] {
  return parts.filter((part) => !part.extraCredit && part.status === status);
}
