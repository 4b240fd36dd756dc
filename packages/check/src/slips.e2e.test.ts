import { execFileSync } from "node:child_process";
import { starterFiles } from "gridplay/check";
import { findGame } from "gridplay/games";
import { describe, expect, test } from "vitest";
import { findingsOf } from "./faults.ts";
import { faultsOf, grade, lostRules, solutionFiles } from "./test-support/grade.ts";
import { LONGEST_PROOFS, SLIPS, styleOf } from "./test-support/slips.mjs";

describe.each(Object.entries(SLIPS))("%s", (game, slips) => {
  test.each(slips)("a slip costs %j", async (lost, edits, cause?) => {
    const report = await grade(game, solutionFiles(game, styleOf(game), ...edits), {
      games: game === "quoridor" ? 6 : undefined,
    });
    expect(lostRules(report)).toEqual(lost);
    expect(findingsOf(report)).toHaveLength(Math.min(1, lost.length));
    expect(report.passed).toBe(lost.every((id) => id === "fair-play"));
    if (cause) expect(faultsOf(report).map((fault) => fault.cause)).toContainEqual(expect.stringContaining(cause));
    for (const { frames = [], calls, ruleId } of faultsOf(report)) {
      if (ruleId in LONGEST_PROOFS) expect(calls.length).toBeLessThanOrEqual(LONGEST_PROOFS[ruleId]);
      for (const { call, state } of frames) {
        expect(calls[call]).toBeDefined();
        findGame(game).engine.checkState(state);
      }
    }
  });
});

test("a fault's calls show it in a plain Python, and its line is the one that answered", async () => {
  const files = solutionFiles("quoridor", "terse", [" and not over", ""], [" or fence in self._fences", ""]);
  const faults = faultsOf(await grade("quoridor", files, { games: 1 }));
  expect(faults.map(({ ruleId }) => ruleId)).toEqual(["overlap", "game-over"]);
  for (const { calls, message, source, expected, actual } of faults) {
    expect({ expected, actual }).toEqual({ expected: "False", actual: "True" });
    const script = [files["Quoridor.py"], ...calls.slice(0, -1), `print(${calls.at(-1)})`].join("\n");
    expect(execFileSync("python3", ["-c", script], { encoding: "utf8" })).toBe("True\n");
    expect(message).toBe(`${calls.at(-1)} returned True, and should return False.`);
    expect(files["Quoridor.py"].split("\n")[source.line - 1].trim()).toBe("return True");
  }
});

test("a solution that says yes or no to everything earns little", async () => {
  const stub = (answer) => `class QuoridorGame:
    turn = 1
    def move_pawn(self, player, *rest):
        if player != self.turn: return False
        self.turn = 3 - player
        return ${answer}
    place_fence = move_pawn
    def is_winner(self, player): return False`;
  const [yes, no] = await Promise.all(
    ["True", "False"].map((answer) => grade("quoridor", { "Quoridor.py": stub(answer) }, { games: 6 })),
  );
  expect([yes.score, no.score]).toEqual([13, 2]);
  expect(yes.rules.find(({ id }) => id === "fair-play").status).toBe("not attempted");
});

test("there is no cap on the number of faults", async () => {
  const edits = SLIPS.quoridor
    .slice(1, 12)
    .filter((_, index) => ![2, 7, 9].includes(index))
    .flatMap(([, each]) => each);
  expect(faultsOf(await grade("quoridor", solutionFiles("quoridor", "terse", ...edits), { games: 1 }))).toHaveLength(8);
});

test("a rubric can ask for sideways leaps, and for the rules of style", async () => {
  const ids = ["jump-sideways", "side-step-sideways", "leap-back", "private-data", "no-library", "short-methods"];
  const setup = { games: 6, rubric: { rules: Object.fromEntries(ids.map((id) => [id, true])) } };
  expect(await grade("quoridor", solutionFiles("quoridor", "terse"), setup)).toMatchObject({
    score: 115,
    maxScore: 115,
  });
  expect(lostRules(await grade("quoridor", solutionFiles("quoridor", "plain"), setup))).toEqual(ids.slice(0, 2));
  expect((await grade("quoridor", starterFiles("quoridor"), setup)).score).toBe(0);
  const padding = `${"        # a comment\n        player += 0\n\n".repeat(19)}        if not self._may_play(player):\n`;
  const untidy = [
    ["_left", "left"],
    ["STEPS = ", "import math\nSTEPS = "],
    ["        if not self._may_play(player):\n", padding],
  ];
  const faults = faultsOf(await grade("quoridor", solutionFiles("quoridor", "terse", ...untidy), setup));
  expect(faults.map(({ message }) => message)).toEqual([
    "self.left is public.",
    "math is imported.",
    "move_pawn has 26 lines of code.",
  ]);
});

test.each([
  ["gatherer", ["y = y - 1", "y = y + 1"], "approaches", expect.stringContaining("It walks away from the resource")],
  ["botclean", ["rows_away < 0", "rows_away < -1"], "on-grid", undefined],
  [
    "quoridor",
    ["if behind in around_other:", "if behind in around_other or (x, y) == behind:"],
    "off-board",
    expect.stringContaining("This is a jump"),
  ],
])("in %s, a cause is named only where the evidence fits it", async (game, slip, id, cause) => {
  const faults = faultsOf(await grade(game, solutionFiles(game, "plain", slip), { games: 1 }));
  expect(faults.filter(({ ruleId }) => ruleId === id).map((fault) => fault.cause)).toEqual([cause]);
});

test.each([
  ["quoridor", ["def __init__(", "def _init_("], "two underscores"],
  ["quoridor", ["def move_pawn(self, ", "def move_pawn("], "must be self"],
  ["quoridor", ["        x, y = position", "\tx, y = position"], "with a tab"],
  ["santa", ["self.bike_number = ", "bike_number = "], '"self." in front'],
  ["battle", ["get_rand_alive()", "get_rand_alive"], "() missing"],
])("in %s, the beginner's slip %j is named", async (game, slip, cause) => {
  const [first] = faultsOf(await grade(game, solutionFiles(game, "plain", slip), { games: 1 }));
  expect(first.cause).toContain(cause);
});

test.each([
  ["Gatherer(gathererPoint)", "Gatherer((1, 2))", "write Gatherer(Point(x, y))", undefined],
  [
    "set_cell(grid, resource.position,",
    "set_cell(grid, entities.Point(60, 0),",
    "off the grid",
    expect.stringContaining("isValidPosition"),
  ],
])("a supplied module's refusal of %s, written %s, is told at the student's line", async (old, slip, words, cause) => {
  const [first] = faultsOf(await grade("gatherer", solutionFiles("gatherer", "plain", [old, slip])));
  expect([first.message, first.source.text, first.cause]).toEqual([
    expect.stringContaining(words),
    expect.stringContaining(slip),
    cause,
  ]);
});

test("an endless loop is blamed on its own line, and not on the helpers that it calls", async () => {
  const files = solutionFiles("gatherer", "plain", ["and not taken:", "and taken is None:"]);
  const stopped = faultsOf(await grade("gatherer", files)).filter(({ message }) => message.includes("too many steps"));
  expect(new Set(stopped.map(({ source }) => source.text.trim()))).toEqual(new Set(["while True:"]));
});
