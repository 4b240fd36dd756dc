import { describe, expect, it } from "vitest";
import { cutSource } from "./cut-source.ts";
import { markDifferences } from "./differences.ts";
import { spellInPython } from "./python.ts";
import { runWalkthrough } from "./run.ts";

const sourceOf = (cells) => `function* run() {\n${"  yield;\n".repeat(cells.length)}}`;
const walk = (cells, run, more = {}) => runWalkthrough({ cells, run, source: sourceOf(cells), ...more });

describe("cutting a source", () => {
  it("ends a cell at each yield, and drops only that word and the calls of show and pause", () => {
    const source = `import { a } from "a";
// Not yet: function* (x) {
export default function* ({
  show,
  pause,
}: Tools): Steps {
  // A comment that says yield.
  const yielded = a();
  show(() => ({
    yielded,
  }));
  yield;

  for (const each of yielded) {
    each.show();
    pause();
  }
  yield yielded.sum([
    1,
  ]);
  yield yielded
    .last();
}`;
    const cells = [
      "// A comment that says yield.\nconst yielded = a();",
      "for (const each of yielded) {\n  each.show();\n}\nyielded.sum([\n  1,\n]);",
      "yielded\n  .last();",
    ];
    expect(cutSource(source)).toEqual(cells);
    expect(cutSource(source.replaceAll("\n", "\r\n"))).toEqual(cells);
  });

  it("refuses a source with no generator", () => {
    expect(() => cutSource("const a = 1;")).toThrow("no generator function");
  });
});

describe("a value", () => {
  it.each([
    [true, "", "True"],
    [[5, 3], "(5, 3)", "(5, 3)"],
    [[5, 3], "(5,3)", "[5, 3]"],
    [[[1, 2], null], "[(1, 2), None]", "[(1, 2), None]"],
    [[1], "(1,)", "(1,)"],
    ["[a]", "'(a)'", "'[a]'"],
    ["it's", "", `"it's"`],
    [{ a: 1 }, "", "{'a': 1}"],
    [2, "2.0", "2.0"],
    [null, "", undefined],
  ])("%j, where the handout has %j, is spelt %j", (value, expected, spelt) => {
    expect(spellInPython(value, expected)).toBe(spelt);
  });
});

describe("running an example", () => {
  it("holds a cell to its print-out and its value, and to silence where the handout has neither", () => {
    const cells = [
      { prints: "a 1" },
      { prints: "b" },
      { returns: "0" },
      {},
      {},
      { prints: "x", corrected: { prints: "y" } },
    ];
    const result = walk(cells, function* () {
      yield console.log("a", 1);
      yield console.log("b ");
      yield 0;
      yield 0;
      yield console.log("stray");
      yield console.log("x");
    });
    const verdicts = ["matches", "differs", "matches", "differs", "differs", "differs"];
    expect(result.cells.map(({ verdict }) => verdict)).toEqual(verdicts);
  });

  it("keeps what a cell threw, runs no later one, and gives the console back", () => {
    const { log } = console;
    const { cells, steps } = walk([{}, {}, {}], function* () {
      yield;
      yield JSON.parse("{");
      yield;
    });
    expect(cells.map(({ verdict }) => verdict)).toEqual(["matches", "differs", "not-run"]);
    expect(cells[1].error).toMatch(/JSON/);
    expect(steps).toHaveLength(2);
    expect(console.log).toBe(log);
  });

  it("adds a step at each pause and each matching print, but none that repeats the one before", () => {
    function* run({ given, show, pause }) {
      let count = given;
      show(() => count);
      pause();
      count++;
      console.log("one\ntwo");
      console.log("stop");
      pause();
      yield;
    }
    expect(walk([{}], run, { given: 5, pauseAfter: /^stop/g }).steps).toEqual([
      { cell: 0, lines: 0, state: 5 },
      { cell: 0, lines: 3, state: 6 },
    ]);
  });

  it("refuses a function with more or fewer yields than its source shows", () => {
    const yielding = (times) =>
      function* () {
        for (let time = 0; time < times; time++) yield;
      };
    expect(() => walk([{}, {}], yielding(1))).toThrow("ended before cell 2");
    expect(() => walk([{}, {}], yielding(3))).toThrow("goes on after the last cell");
  });
});

describe("two texts", () => {
  const marked = (one, other) =>
    markDifferences(one, other).map((lines) =>
      lines.map((line) => line.map(({ text, isMarked }) => (isMarked ? `<${text}>` : text)).join("")),
    );

  it("have the words, squares or lines marked that the other lacks", () => {
    expect(marked(["took a bike to (1,1)"], ["took the bike to (1, 1)"])).toEqual([
      ["took <a> bike to (1,1)"],
      ["took <the> bike to (1,< >1)"],
    ]);
    expect(marked(["S--"], ["SP-"])).toEqual([["S<->-"], ["S<P>-"]]);
    expect(marked(["hit"], ["hit", "died"])).toEqual([["hit"], ["hit", "<died>"]]);
  });

  it("start three lines before the difference when they are long", () => {
    const same = Array.from({ length: 20 }, (_, line) => `${line}`);
    expect(marked([...same, "a"], [...same, "b"])[1]).toEqual(["…", "17", "18", "19", "<b>"]);
  });
});
