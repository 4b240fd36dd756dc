import { expect, test } from "vitest";
import { readContent } from "./lines.ts";

const read = (text) => {
  const { titles, lines, separator } = readContent(text, (line) => /^\d/.test(line));
  const brief = (line) => `${line.number}:${line.text}`;
  return { titles: titles.map(brief), lines: [...lines()].map(brief), separator };
};

test("lines keep their numbers past all that is left out", () => {
  expect(read('sep=;\nMy file\n\n```\n# note\n 1 a # more\n;;\n2 "b # c"\n```')).toEqual({
    separator: ";",
    titles: ["2:My file"],
    lines: ["6:1 a", '8:2 "b # c"'],
  });
});

test("words with no data below them are no title", () => {
  expect(read("My file\nand more")).toMatchObject({ titles: [], lines: ["1:My file", "2:and more"] });
});
