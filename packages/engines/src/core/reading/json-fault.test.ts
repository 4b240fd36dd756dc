import fc from "fast-check";
import { expect, test } from "vitest";
import { findJsonFault } from "./json-fault.ts";

function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test.each([
  ['{"a": race}', 6],
  ['{"a": 1,}', 8],
  ["[1 2]", 3],
  ['{"a": [1, 2}', 11],
  ["{} x", 3],
  ['{"a": [1,', 9],
  ["", 0],
])("%j goes wrong at %d", (text, index) => {
  expect(findJsonFault(text)).toBe(index);
});

test("finds a fault in just the texts that JSON.parse refuses", () => {
  const damage = fc.record({
    json: fc.json(),
    at: fc.nat(),
    cut: fc.nat(2),
    put: fc.constantFrom("", ...'{}[],:"\\ 0-.e\nx'),
  });
  fc.assert(
    fc.property(damage, ({ json, at, cut, put }) => {
      const text = json.slice(0, at % json.length) + put + json.slice((at % json.length) + cut);
      expect(findJsonFault(text) === undefined).toBe(isJson(text));
    }),
    { numRuns: 2000 },
  );
});
