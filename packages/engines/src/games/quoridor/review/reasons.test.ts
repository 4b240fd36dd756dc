import { parsePosition, quoridor } from "gridplay/engines/quoridor";
import { expect, test } from "vitest";
import { winningChances } from "./chances.ts";
import { rateMove } from "./rate-move.ts";
import { describeMove, findFault } from "./reasons.ts";

const at = (position) => parsePosition(position, { rules: "official" });
const OPEN = "/ / e3 e7 / 10 10 / 1";

test.each([
  ["/ / e8 a2 / 9 9 / 1", "d8", "e9", [], "e9 would have won at once."],
  ["/ / e3 a7 / 10 10 / 1", "e3h", "e4", [], "This wall adds 1 step to the player's own way."],
  ["/ d3e3 / e4 a7 / 9 9 / 1", "h1h", "e5", ["e4h"], "It allows a wall at e4h, which costs"],
  [OPEN, "e4", "e6h", [], "A wall at e6h would have cost the opponent 1 step."],
  ["/ / e4 e6 / 9 9 / 1", "e5", "d4", ["e4"], "It lets the opponent jump to e4, 2 steps in one move."],
  [OPEN, "e2", "e6h", [], "It leads 1 step away from the goal."],
  [OPEN, "e2", "e4", [], "From here the goal is 2 steps further than from e4."],
  [OPEN, "a1h", "e4", [], "It spends a wall and a turn and does not delay the opponent."],
  [OPEN, "d3", "f3", [], "The cost shows only later in the race."],
])("in %s, %s is worse than %s", (position, action, better, answer, message) => {
  expect(findFault(at(position), action, better, answer).message).toContain(message);
});

test("a sound move is described, in its rule set's words", () => {
  expect(describeMove(at(OPEN), "e4")).toEqual({ code: "step", message: "It leaves 5 steps to the goal.", steps: 5 });
  expect(findFault(quoridor.start(), "a1h", "e2", []).message).toContain("spends a fence");
});

test.each([
  [0.65, "good"],
  [0.55, "inaccuracy"],
  [0.45, "mistake"],
  [0.3, "blunder"],
])("a fall from 70 in 100 to %d is %s", (after, verdict) => {
  const from = { state: at(OPEN), chances: 0.7, line: ["e4"] };
  const to = (action) => ({ state: quoridor.apply(from.state, action).state, chances: 1 - after, line: [] });
  expect(rateMove(1, from, to("e2"))).toMatchObject({ verdict, better: verdict === "good" ? null : "e4" });
  expect(rateMove(1, from, to("e4")).verdict).toBe("best");
});

test("a move that keeps a lost position lost is neither good nor a fault", () => {
  const from = { state: at(OPEN), chances: 0.02, line: ["e4"] };
  const to = { state: quoridor.apply(from.state, "e2").state, chances: 1, line: [] };
  expect(rateMove(1, from, to)).toMatchObject({ verdict: "lost", better: null });
});

test("a lead counts for more as the walls run out, and a decided race for all", () => {
  const chances = (score, walls) => winningChances(score, { rules: "official", wallsLeft: [walls, walls] });
  expect([chances(0, 5), chances(8500, 5), chances(-8500, 5)]).toEqual([0.5, 1, 0]);
  expect(chances(200, 1)).toBeGreaterThan(chances(200, 9));
});
