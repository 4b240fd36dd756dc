import { readFileSync } from "node:fs";
import { rulesOf } from "gridplay/check";
import { describe, expect, test } from "vitest";
import { gridplay, inEmptyFolder, solution, write } from "../test-support/run.ts";

inEmptyFolder();

const RULES = Object.fromEntries(rulesOf("quoridor").map(({ id, title }) => [id, title]));

async function check(...edits) {
  write("Quoridor.py", solution("Quoridor.py", ...edits));
  const { code, json } = await gridplay("check quoridor Quoridor.py --games 2 --timeout 30 --json");
  const [, example, games, fairPlay] = json.parts;
  return { code, example, games, fairPlay };
}

const BOTH_WAYS = "not (self._has_way(1) and self._has_way(2))";
const SIDE_STEPS = "targets += [self._beyond(other, side) for side in STEPS]";

test("a correct solution passes, fair play too", async () => {
  const { code, example, games, fairPlay } = await check();
  expect([code, example.status, games.status, fairPlay.status]).toEqual([0, "passed", "passed", "passed"]);
  expect(games.detail).toMatch(/[1-9]\d* jumps, [1-9]\d* side steps/);
});

test("what the handout leaves open is not held against a solution", async () => {
  const { code, fairPlay } = await check(
    [
      `else:\n                ${SIDE_STEPS}`,
      `elif on_board((other[0] + step[0], other[1] + step[1])):\n                ${SIDE_STEPS}`,
    ],
    [BOTH_WAYS, "not self._has_way(3 - player)"],
    ["fence = (direction, cell)", "fence = (direction, cell)\n        assert player in (1, 2) and direction in 'hv'"],
  );
  expect([code, fairPlay.status]).toEqual([0, "passed"]);
});

test("a fault is shown on a board in the handout's coordinates", async () => {
  write("Quoridor.py", solution("Quoridor.py", [" and fence not in self._fences", ""]));
  const { stdout } = await gridplay("check quoridor Quoridor.py --games 6 --timeout 30");
  expect(stdout).toContain(`Rule: ${RULES["fence-blocks-step"]}`);
  expect(stdout).toMatch(/0 {3}1 {3}2 {3}3 {3}4.*([12] \| \*|\* \| [12]|[12*] .*\n +---.*\n.* [12*])/s);
});

describe("fair play is extra credit", () => {
  test.each([
    ["not attempted", [BOTH_WAYS, "False"]],
    ["failed", [BOTH_WAYS, "not self._has_way(1)"]],
    ["failed", ['"breaks the fair play rule"', '"Breaks the fair play rule!"']],
    ["failed", ["self._fences.remove(fence)", "pass"]],
  ])("the solution passes with fair play %s: %j", async (status, edit) => {
    const { code, games, fairPlay } = await check(edit);
    expect([code, games.status, fairPlay.status]).toEqual([0, "passed", status]);
  });

  test("but it is no excuse for refusing good fences", async () => {
    const { code, games } = await check([BOTH_WAYS, "True"]);
    expect([code, games.faults[0].rule]).toEqual([1, RULES.fence]);
  });
});

test("a missing method is named", async () => {
  write("Quoridor.py", solution("Quoridor.py", ["def place_fence", "def placeFence"]));
  const { code, stdout } = await gridplay("check quoridor Quoridor.py");
  expect([code, stdout]).toEqual([1, expect.stringContaining("QuoridorGame has no place_fence.")]);
});

test("a call that never returns is named with its line", async () => {
  write("Quoridor.py", solution("Quoridor.py", ["return False  # out of reach", "while True: pass"]));
  const { json } = await gridplay("check quoridor Quoridor.py --timeout 1 --json");
  expect(json.parts[2].faults).toMatchObject([
    { message: expect.stringContaining("was stopped after too many steps on line 47") },
  ]);
  expect(json.parts[2].faults[0].calls).toHaveLength(2);
});

test("min for max in the fence test is one finding in the text, on Gradescope, in the class's line and in its commonest faults", async () => {
  const slip = solution("Quoridor.py", ["max(cell, there)", "min(cell, there)"]);
  for (const name of ["ann", "bob"]) write(`class/${name}/Quoridor.py`, slip);
  const lead = RULES["fence-blocks-step"];

  const one = await gridplay("check quoridor class/ann/Quoridor.py --games 1 --timeout 30 --gradescope results.json");
  expect(one.stdout.match(/^Finding .*|^ +Rule: .*/gm)).toEqual([
    "Finding 1 of 1, which costs 28 points",
    `    Rule: ${lead}`,
  ]);
  expect(one.stdout).toContain(
    `5 more rules seem to follow from this:\n        step (0 of 8), failed: ${RULES.step}\n`,
  );
  const [first, ...rest] = JSON.parse(readFileSync("results.json", "utf8")).tests;
  expect(first.output).toContain(`Rule: ${lead}`);
  expect(rest.slice(0, 5).map(({ output }) => output.split("under: ")[1])).toEqual(Array(5).fill(lead));
  expect(new Set(rest.slice(5).map(({ status }) => status))).toEqual(new Set(["passed"]));

  const all = await gridplay("check quoridor --class class --games 1 --timeout 30 --html class.html");
  expect(all.stdout).toContain(`72 of 100  Broken rule: ${lead} Likely cause: Fences seem to go below or right`);
  const [commonest] = /<section id="common".*?<\/section>/s.exec(readFileSync("class.html", "utf8"));
  expect(commonest.match(/(?<=<h3>).*?(?= <small)/g)).toEqual([lead]);
});
