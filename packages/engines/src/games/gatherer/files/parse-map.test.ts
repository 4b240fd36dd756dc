import { describe, expect, it } from "vitest";
import { assertSurvivesMutation } from "../../../../../../test/support/properties.ts";
import { gatherer, parseMap } from "../index.ts";
import { gathererKit } from "../kit.ts";
import { numbers } from "../test-support/worlds.ts";

const MOVING_AI = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const read = (input) => numbers(parseMap(input).toState());

describe("a grid of numbers", () => {
  it.each([
    ["tabs", "1\t0\t2\n4\t3\t0"],
    ["spaces, blank lines, CRLF and a BOM", "\ufeff\r\n 1  0 2 \r\n\r\n4 3 0\r\n"],
    ["commas", "1, 0, 2\n4,3,0,"],
    ["semicolons and quotes", '"1";"0";"2"\n;;\n"4";"3";"0"'],
    ["nothing between the digits", "102\n430"],
    ["a printed list", "[[1, 0, 2],\n [4, 3, 0]]"],
    ["a printed array", "[[1. 0. 2.]\n [4. 3. 0.]]"],
    ["exponents", "1.000e+00 0.000e+00 2.000e+00\n4E+00 3E+00 0E+00"],
    ["UTF-16", new Uint8Array(Buffer.from("\ufeff1 0 2\r\n4 3 0", "utf16le"))],
  ])("reads the same with %s", (_, input) => {
    expect(read(input)).toBe("102 430");
  });

  it("makes no world of more gatherers than the limit", () => {
    expect(() => gathererKit.readFile(`${"1".repeat(400)}\n`.repeat(251))).toThrow(
      /more gatherers \(1\) than the limit/,
    );
  });

  it("starts the world that it shows", () => {
    expect(numbers(gatherer.start(gathererKit.readFile("1041\n0003").options))).toBe("1041 0003");
  });
});

it("reads a Moving AI map, and draws the entities that it lacks", () => {
  expect(read(MOVING_AI)).toBe("0004 4440");
  expect(numbers(gatherer.start(parseMap(MOVING_AI).toOptions()))).toMatch(/^[0-3]{3}4 444[0-3]$/);
});

it.each([
  ["0 0\n\n0 0 0", 3, /has 3 cells, and the first has 2/],
  ["0 0\n0 5", 2, /Value 2 is "5"/],
  ["0 10", 1, /Value 2 is "10"/],
  ["0 1.5", 1, /Value 2 is "1.5"/],
  ["0,,0", 1, /Value 2 is ""/],
  ["0".repeat(4097), 1, /at most 4096 by 4096/],
  ["0\n".repeat(4097), 4097, /at most 4096 by 4096/],
  [MOVING_AI.replace("2", "99999"), 2, /at most 4096 by 4096/],
  [MOVING_AI.replace("2", "3"), 6, /ends after 2 rows, and the height is 3/],
  [MOVING_AI.replace("2", "1"), 6, /the rows go on/],
  [MOVING_AI.replace("OTW.", "OT."), 6, /has 3 cells, and the width is 4/],
  [MOVING_AI.replace("GS", "G?"), 5, /Character 3 is "\?"/],
  [MOVING_AI.replace("width 4\n", ""), 3, /gives no width/],
  [MOVING_AI.replace("width", "height"), 3, /given twice/],
  [MOVING_AI.replace("octile", "hex"), 1, /must be octile/],
  [" \n", undefined, /empty/],
])("names the line and the cause of fault %#", (text, line, message) => {
  expect(() => parseMap(text)).toThrow(expect.objectContaining({ line, message: expect.stringMatching(message) }));
});

it("gives a grid or a GridplayError for any damaged file", () => {
  assertSurvivesMutation(
    (input) => gatherer.start(gathererKit.readFile(input).options),
    [MOVING_AI, "1\t0\t2\n4\t3\t0"],
  );
});
