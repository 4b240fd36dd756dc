import type { CheckReport, Fault, Part } from "../check/types.ts";
import type { Row } from "../files/csv.ts";
import { indent } from "../words.ts";
import type { Submission } from "./submissions.ts";

/** A submission with what its check found. */
export type CheckEntry = Submission & CheckReport;

/** The columns of `checkRow`. */
export const CHECK_COLUMNS: readonly string[] = [
  "name",
  "file",
  "result",
  "partsPassed",
  "partsFailed",
  "extraCredit",
  "faults",
  "notes",
];

const STATUS_WIDTH = "not attempted".length;

const resultOf = ({ passed }: CheckReport): string => (passed ? "passed" : "failed");
const extraCreditOf = ({ parts }: CheckReport): Part | undefined => parts.find((part) => part.extraCredit);
const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, " ");

function required({ parts }: CheckReport, status: Part["status"]): Part[] {
  return parts.filter((part) => !part.extraCredit && part.status === status);
}

function faultText({ rule, message, calls, board }: Fault): string {
  const picture = board && `The board before the last call, which is marked with *:\n${indent(board, 4)}`;
  const steps = calls.length > 1 && `To see it:\n${indent(calls.join("\n"), 4)}`;
  return [message, `Rule: ${rule}`, steps, picture].filter(Boolean).join("\n");
}

function partText({ name, status, extraCredit, detail, faults }: Part): string {
  const label = status === "failed" ? "FAILED" : status;
  const title = `${label.padEnd(STATUS_WIDTH)}  ${name}${extraCredit ? " (extra credit)" : ""}${detail ? `: ${detail}` : ""}`;
  return [title, ...faults.map((fault) => `\n${indent(faultText(fault), 4)}`), ...(faults.length ? [""] : [])].join(
    "\n",
  );
}

/** The whole report for one student. */
export function reportText(entry: CheckEntry): string {
  const notes = entry.notes.map((note) => `Note: ${note}`);
  return [...entry.parts.map(partText), ...notes, `${entry.file} ${resultOf(entry)}.`].join("\n");
}

/** A submission as a line, with its name padded to `width`. */
export function entryLine(entry: CheckEntry, width: number): string {
  const extra = extraCreditOf(entry);
  const [first] = required(entry, "failed");
  const words = [
    extra && `${extra.name}: ${extra.status}.`,
    first?.faults[0] && `${first.name}: ${oneLine(first.faults[0].message)}`,
  ];
  return `${entry.name.padEnd(width)}  ${resultOf(entry)}  ${words.filter(Boolean).join(" ")}`.trimEnd();
}

/** A submission as a row of the CSV file. */
export function checkRow(entry: CheckEntry): Row {
  const faults = entry.parts.flatMap(({ name, faults: found }) =>
    found.map(({ message, rule }) => `${name}: ${oneLine(message)} (${rule})`),
  );
  const counts = [required(entry, "passed").length, required(entry, "failed").length];
  const extraCredit = extraCreditOf(entry)?.status ?? null;
  return [entry.name, entry.file, resultOf(entry), ...counts, extraCredit, faults.join(" | "), entry.notes.join(" | ")];
}
