import { describe, expect, test } from "vitest";
import { markingOf, rulesOf } from "../check.ts";
import { EXERCISES, findExercise, starterFiles } from "../games/index.ts";
import { Grade } from "./grade.ts";
import { findMainFile } from "./main-file.ts";
import { toRubric } from "./rubric.ts";

/** The report of a solution that passes every rule but these. */
function report(game, rubric, ...failed) {
  const marking = markingOf(game, rubric);
  const grade = new Grade(marking);
  for (const { id, on } of marking.rules) if (on) grade.add({ id, status: failed.includes(id) ? "failed" : "passed" });
  return grade.report({ notes: [] });
}

describe.each(EXERCISES.map(({ game }) => game))("%s", (game) => {
  test("has rules with ids of their own, in plain words, which add up to 100", () => {
    const rules = rulesOf(game);
    expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
    expect(rules.filter(({ title }) => /\b[SQGBCK]\d+\b/.test(title) || !title.endsWith("."))).toEqual([]);
    expect(report(game)).toMatchObject({ score: 100, maxScore: 100, passed: true });
  });

  test("builds its rules only on rules that it has", () => {
    const ids = rulesOf(game).map(({ id }) => id);
    expect(
      Object.entries(findExercise(game).buildsOn)
        .flat(2)
        .filter((id) => !ids.includes(id)),
    ).toEqual([]);
  });

  test("is not changed by the rubric that it lists", () => {
    expect(markingOf(game, JSON.parse(JSON.stringify(toRubric(markingOf(game)))))).toEqual(markingOf(game));
  });
});

test("Battle's tasks have the handout's marks", () => {
  const { rules, maxScore } = report("battle", { maxScore: null });
  const marks = [1, 2, 3, 4, 5].map((task) =>
    rules.filter(({ part }) => part.startsWith(`Task ${task}`)).reduce((sum, rule) => sum + rule.points, 0),
  );
  expect([marks, maxScore]).toEqual([[4, 4, 3, 4, 4], 19]);
});

test.each([
  [{}, ["jump"], { score: 94, maxScore: 100, extraScore: 10, passed: false }],
  [{}, ["fair-play"], { score: 100, extraScore: 0, passed: true }],
  [{ rules: { jump: 0 } }, ["jump"], { score: 94, maxScore: 94, passed: true }],
  [{ rules: { jump: false } }, [], { score: 94, maxScore: 94 }],
  [{ rules: { jump: { points: 26 } } }, ["jump"], { score: 94, maxScore: 120 }],
  [{ rules: { "no-library": 5 } }, ["no-library"], { score: 100, maxScore: 105, passed: false }],
  [{ maxScore: 7, rules: { turn: 1 } }, [], { score: 7, maxScore: 7, extraScore: 0.74 }],
])("the rubric %j with %j failed gives %j", (rubric, failed, expected) => {
  expect(report("quoridor", rubric, ...failed)).toMatchObject(expected);
});

test.each([
  [[], "The rubric must be an object"],
  [{ jump: 3 }, '"jump", which is no field'],
  [{ game: "santa" }, 'is for "santa", not for quoridor'],
  [{ rules: { jmup: 3 } }, '"jmup", which is no rule of quoridor'],
  [{ rules: { jump: "3" } }, "The rule jump must be a number, true, false or"],
  [{ rules: { jump: -1 } }, "must be a number from 0"],
  [{ rules: { jump: { on: "no" } } }, "true or false"],
  [{ rules: { jump: { point: 1 } } }, '"point", which is no field'],
  [{ maxScore: 0 }, "more than 0"],
  [{ rules: Object.fromEntries(rulesOf("quoridor").map(({ id }) => [id, 0])) }, "no rule with points"],
])("the rubric %j is refused", (rubric, words) => {
  expect(() => rulesOf("quoridor", rubric)).toThrow(words);
});

const WORK = "class QuoridorGame:\n  def move_pawn(self): pass\n  def place_fence(self): pass";

test.each([
  [{ "rules.py": WORK, "Quoridor.py": "from rules import *" }, "Quoridor.py"],
  [{ "test.py": "import Quorridor\n".repeat(50), "Quorridor.py": WORK }, "Quorridor.py"],
  [{ "old/Quoridor.py": WORK, "quoridor.py": WORK, "Quoridor.py": WORK }, "Quoridor.py"],
  [{ ...starterFiles("quoridor"), "mine.py": WORK }, "mine.py"],
  [{ "Quoridor.py": "", "mine.py": Buffer.from(WORK, "utf16le"), "long.py": "#".repeat(999) }, "mine.py"],
  [{ "Quoridor.pdf": WORK }, undefined],
])("the file to grade among %# is %s", (files, main) => {
  expect(findMainFile(findExercise("quoridor"), files)).toBe(main);
});

test("a starter whose lines are broken and worded as in 1.0.0 is not graded in place of the work beside it", () => {
  const starter = starterFiles("santa")["santaclaus.py"];
  const released = starter.replace(/\(\s+("B" if .*)\s+\)/, "$1").replace("The task has", "The handout has");
  const files = { "santaclaus.py": released, "mine.py": "class Player: pass\nclass Board: pass" };
  expect([released === starter, findMainFile(findExercise("santa"), files)]).toEqual([false, "mine.py"]);
});

// At 1366 pixels it has room for 71 letters, less a scroll bar.
test.each(EXERCISES)("the starter of $game fits the page's editor", ({ starter, fileName }) => {
  expect(starter[fileName].split("\n").filter((line) => line.length > 68)).toEqual([]);
});
