import type { Rule } from "gridplay/check";
import type { Row } from "../files/csv.ts";
import { type CheckEntry, extraCreditOf, oneLine, required, resultOf } from "./entry.ts";

const COLUMNS = [
  "name",
  "file",
  "result",
  "partsPassed",
  "partsFailed",
  "extraCredit",
  "faults",
  "notes",
  "score",
  "maxScore",
  "extraScore",
];

// A spreadsheet's cell holds 32,767 characters.
const LONGEST_CELL = 32_000;

/** The columns of `checkRow`. Of two with one name, a program would read only one, so BotClean's rule `score` gives way. */
export function checkColumns(rules: readonly Rule[]): string[] {
  const ids = rules.filter(({ on }) => on).map(({ id }) => (COLUMNS.includes(id) ? `${id}-rule` : id));
  return [...COLUMNS, ...ids, "id"];
}

/** A submission as a row of the CSV file. */
export function checkRow(entry: CheckEntry): Row {
  const { name, file, id, error, parts, notes, score, maxScore, extraScore, rules } = entry;
  const followers = new Set(rules.flatMap(({ id, follows }) => (follows ? id : [])));
  const faults = parts.flatMap((part) =>
    part.faults
      .filter(({ ruleId = "" }) => !followers.has(ruleId))
      .map(({ message, rule }) => `${part.name}: ${oneLine(message)} (${rule})`),
  );
  const points = rules.filter(({ status }) => status !== "off").map((rule) => rule.points);
  // As a number, an id needs no apostrophe, so a spreadsheet can look it up.
  const idCell = id !== undefined && /^[1-9]\d{0,14}$/.test(id) ? Number(id) : (id ?? null);
  // A student who is not graded has no number that a spreadsheet could add up.
  const graded = (...cells: Row): Row => (error ? cells.map(() => null) : cells);
  return [
    name,
    file,
    resultOf(entry),
    ...graded(required(entry, "passed").length, required(entry, "failed").length, extraCreditOf(entry)?.status ?? null),
    ...[error ? [oneLine(error.message)] : faults, notes].map((list) => list.join(" | ").slice(0, LONGEST_CELL)),
    ...graded(score),
    maxScore,
    ...graded(extraScore, ...points),
    idCell,
  ];
}
