import { indent } from "../words.ts";
import { type Example, type ExampleCell, examplesOf } from "./examples.ts";
import type { CellResult, Solution } from "./solution.ts";
import { type Fault, type Part, partOf } from "./types.ts";

const RULE = "The console must show what the handout's example shows.";
const STATION = /^Bike station /;

/** Where the handout has two ways to write a thing (S1, S2), either is right everywhere. */
function inOneWording(text: string): string {
  return text
    .replace(/\((\d+), ?(\d+)\)/g, "($1, $2)")
    .replace(/ is a student /g, " is student ")
    .replace(/ with (\d+) energy/g, " with energy $1")
    .replace(/ took a bike /g, " took the bike ");
}

/** The handout allows the stations in any order. */
function comparablePrint(text: string): string {
  const lines = inOneWording(text)
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
  const stations = lines.filter((line) => STATION.test(line)).sort();
  return lines.map((line) => (STATION.test(line) ? stations.shift() : line)).join("\n");
}

/** It allows the next positions in any order too. */
function comparableValue(text: string): string {
  const positions = /^\[(.*)\]$/.exec(inOneWording(text))?.[1];
  return positions === undefined ? inOneWording(text) : `[${positions.split(/(?<=\)), ?/).sort()}]`;
}

function shown(text: string): string {
  return text.trim() ? `\n${indent(text.trimEnd(), 4)}` : " nothing";
}

function mismatch(cell: ExampleCell, { error, value = "", printed }: CellResult): string | undefined {
  if (error) return `${cell.in} ${error}.`;
  const { prints, returns } = { ...cell, ...cell.corrected };
  const matches = (actual: string, kind: "prints" | "returns", comparable: (text: string) => string): boolean =>
    [cell[kind], cell.corrected?.[kind]].some((text) => text !== undefined && comparable(text) === comparable(actual));
  if (prints !== undefined && !matches(printed, "prints", comparablePrint)) {
    return `${cell.in} printed${shown(printed)}\nand should print${shown(prints)}`;
  }
  if (returns === undefined || matches(value, "returns", comparableValue)) return undefined;
  return `${cell.in} returned ${value}, and should return ${returns}.`;
}

/** Only the first difference of an example counts: the later ones often follow from it. */
async function firstFault({ cells }: Example, solution: Solution): Promise<Fault[]> {
  const results = await solution.run(cells.map((cell) => ({ source: cell.in })));
  for (const [index, result] of results.entries()) {
    const cell = cells[index] as ExampleCell;
    const message = mismatch(cell, result);
    if (message) return [{ rule: RULE, message, calls: cells.slice(0, index + 1).map((shownCell) => shownCell.in) }];
    if (cell.prints === undefined && result.printed.trim()) {
      solution.notes.add(`${cell.in} prints something, where the handout shows nothing.`);
    }
  }
  return [];
}

/** Runs the examples that involve no chance, and gives a part for each exercise. */
export async function* checkSanta(solution: Solution): AsyncGenerator<Part> {
  const all = examplesOf("santa");
  const exerciseOf = ({ title }: Example): string => title.replace(/:.*/, "");
  for (const name of new Set(all.map(exerciseOf))) {
    const examples = all.filter((example) => exerciseOf(example) === name && example.given === undefined);
    const faults: Fault[] = [];
    for (const example of examples) faults.push(...(await firstFault(example, solution)));
    const detail = examples.map(({ title }) => title.replace(/.*: /, "")).join("; ");
    yield examples.length
      ? partOf(name, faults, detail)
      : { name, status: "not checked", detail: "it involves chance", faults };
  }
}
