import { expect, test } from "vitest";
import { lineNow } from "./line-now.ts";

test.each([
  ["nothing has changed", "a b c", 2],
  ["lines are added above it", "x y a b c", 4],
  ["a line above it is deleted", "b c", 1],
  ["it is changed, and a line is added above it", "x a B c", 3],
  ["lines are added below it", "a b x c", 2],
])("the second line is found again when %s", (_, text, line) => {
  expect(lineNow("a\nb\nc\n", `${text.replaceAll(" ", "\n")}\n`, 2)).toBe(line);
});
