import { expect, test } from "vitest";
import { battle, battleOdds } from "../index.ts";
import { playOut } from "../test-support/play.ts";

test("the odds count the very battles that matches with those seeds play", async () => {
  const options = { teamA: ["Mage", "Necromancer", "Berserker"], gold: 800, maxRounds: 25 };
  const odds = await battleOdds(battle, { options, battles: 80, seed: 10 });
  const matches = Array.from({ length: 80 }, (_, index) => playOut(options, 10 + index));
  const winners = matches.map((match) => battle.outcome(match.state).winner);
  for (const [result, winner] of [
    [odds.winsA, 1],
    [odds.winsB, 2],
    [odds.draws, null],
  ]) {
    const count = winners.filter((each) => each === winner).length;
    expect(count).toBeGreaterThan(0);
    expect(result).toMatchObject({ count, share: count / 80, seed: 10 + winners.indexOf(winner) });
    expect(result.interval[0]).toBeLessThan(result.share);
    expect(result.interval[1]).toBeGreaterThan(result.share);
  }
  expect(odds.meanRounds).toBe(matches.reduce((sum, match) => sum + match.events.at(-1).round, 0) / 80);
});

test("a result that never came up has no seed, and an interval that still leaves room", async () => {
  const { winsB } = await battleOdds(battle, { options: { teamA: ["Fighter"], teamB: ["Fighter"] }, battles: 100 });
  expect(winsB).toMatchObject({ count: 0, seed: null });
  expect(winsB.interval[1]).toBeCloseTo(0.037, 3);
});

test("long work reports its progress and can be aborted", async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = ({ played }) => seen.push(played) === 3 && controller.abort(new Error("enough"));
  await expect(battleOdds(battle, { battles: 10_000_000, onProgress, signal: controller.signal })).rejects.toThrow(
    "enough",
  );
  expect(seen).toHaveLength(3);
});

test("a bad line-up is refused before any battle", async () => {
  await expect(battleOdds(battle, { options: { gold: 100, teamA: ["Mage"] } })).rejects.toThrow("over the budget");
  await expect(battleOdds(battle, { teamA: ["Mage"] })).rejects.toThrow('Unknown option "teamA"');
});
