import { quote } from "../../../core/contract/checks.ts";
import { counted } from "../../../core/contract/words.ts";
import { unwrapped } from "../../../core/reading/fields.ts";
import { badFile, type Line } from "../../../core/reading/lines.ts";
import { MAX_SIDE } from "../rules/point.ts";
import { EMPTY, OBSTACLE } from "../types.ts";
import { tooLarge } from "./faults.ts";

type Lines = Generator<Line, undefined>;

function readEntry(text: string): { name: string; value: string } {
  const bare = unwrapped(text);
  const [word = ""] = bare.split(/\s/, 1);
  return { name: word.toLowerCase(), value: bare.slice(word.length).trim() };
}

/** Whether a file that starts so is a Moving AI map. "Map of the lab" is a title. */
export function isMovingAi(firstLine: string): boolean {
  const { name, value } = readEntry(firstLine);
  return name === "type" || (name === "map" ? !value : /^(?:height|width)$/.test(name) && !/\s/.test(value));
}

function readSide(name: string, text: string, line: number): number {
  if (!/^\d+$/.test(text) || Number(text) === 0) {
    throw badFile(`The ${name} must be a whole number above 0, not ${quote(text)}.`, line);
  }
  if (Number(text) > MAX_SIDE) throw tooLarge(`The ${name} is ${quote(Number(text))}`, line);
  return Number(text);
}

/** Reads up to the line `map`, whose number it returns too. */
function readHeader(lines: Lines): { width: number; height: number; end: number } {
  const size: { width?: number; height?: number } = {};
  let end = 1;
  // Leaving a `for … of` would close the generator.
  for (let line = lines.next().value; line; line = lines.next().value) {
    end = line.number;
    const { name, value } = readEntry(line.text);
    if (name === "map" && !value) {
      if (size.width && size.height) return { width: size.width, height: size.height, end };
      throw badFile(`The header gives no ${size.height ? "width" : "height"}.`, end);
    }
    if (name === "width" || name === "height") {
      if (size[name]) throw badFile(`The ${name} is given twice.`, end);
      size[name] = readSide(name, value, end);
    } else if (name !== "type") {
      throw badFile(`Expected "height N", "width N" or "map", not ${quote(line.text)}.`, end);
    } else if (value.toLowerCase() !== "octile") {
      throw badFile(`The type must be octile, not ${quote(value)}.`, end);
    }
  }
  throw badFile('The file ends before the line "map".', end);
}

export function readMovingAi(lines: Lines): Uint8Array[] {
  const { width, height, end } = readHeader(lines);
  const rows: Uint8Array[] = [];
  let last = end;
  for (const line of lines) {
    last = line.number;
    const text = unwrapped(line.text);
    if (rows.length === height) throw badFile(`The height is ${height}, but the rows go on.`, last);
    const stray = /[^.GS@OTW]/u.exec(text);
    if (stray) {
      const kinds = "Open ground is . G or S, and an obstacle is @ O T or W.";
      throw badFile(`Character ${stray.index + 1} is ${quote(stray[0])}. ${kinds}`, last);
    }
    if (text.length !== width)
      throw badFile(`The row has ${counted(text.length, "cell")}, and the width is ${width}.`, last);
    const row = new Uint8Array(width);
    for (let x = 0; x < width; x++) row[x] = text[x] === "." || text[x] === "G" || text[x] === "S" ? EMPTY : OBSTACLE;
    rows.push(row);
  }
  if (rows.length === height) return rows;
  throw badFile(`The map ends after ${counted(rows.length, "row")}, and the height is ${height}.`, last);
}
