import { describe, expect, it, vi } from "vitest";
import { replay } from "../records/replay.ts";
import { compareBots } from "./compare.ts";

// Chance throws a die, then seats 1 and 2 each name a number. The closer one wins.
const guess = {
  id: "guess",
  resolve: (options) => ({ sides: 6, ...options }),
  start: (options) => ({ ...options, said: [] }),
  toAct: ({ said }) => ["chance", 1, 2][said.length] ?? null,
  actions: () => [1, 2, 3, 4, 5, 6],
  roll: ({ sides }, random) => random.randint(1, sides),
  apply: (state, action) =>
    Number.isInteger(action)
      ? { ok: true, state: { ...state, said: [...state.said, action] }, events: [] }
      : { ok: false, code: "bad", message: "Name a number." },
  outcome({ said: [die, first, second] }) {
    if (second === undefined) return null;
    const lead = Math.abs(second - die) - Math.abs(first - die);
    return { winner: lead === 0 ? null : lead > 0 ? 1 : 2 };
  },
  view: (state) => state,
};
const says = (action) => () => ({ action });
const peeks = ({ view }) => ({ action: view.said[0] });
const valuesOf = (result) => result.runs.map((run) => run.value);
const table = { seats: { 2: says(3) }, games: 40 };

describe("compareBots", () => {
  it("gives every bot the same luck, and counts a win 1, a draw 0.5 and a loss 0", async () => {
    const { seeds, bots } = await compareBots(guess, { ...table, bots: { five: says(5), peeks } });
    const [dice, sameDice] = bots.map(({ runs }) => runs.map(({ record }) => record.actions[0]));
    expect(seeds).toEqual([...Array(40).keys()]);
    expect(new Set(dice).size).toBe(6);
    expect(sameDice).toEqual(dice);
    expect(valuesOf(bots[0])).toEqual(dice.map((die) => [0, 0, 0, 0.5, 1, 1][die - 1]));
  });

  it("measures each bot against the first", async () => {
    const { bots } = await compareBots(guess, { ...table, bots: { five: says(5), peeks, twin: says(5) } });
    expect(bots.map(({ name }) => name)).toEqual(["five", "peeks", "twin"]);
    expect(bots[0].difference).toBeNull();
    expect(bots[1].difference.mean).toBeCloseTo(bots[1].mean - bots[0].mean);
    expect(bots[1].difference.pValue).toBeLessThan(0.001);
    expect(bots[2].difference).toMatchObject({ mean: 0, pValue: 1 });
  });

  it("prefers the engine's score, and a measure to that", async () => {
    const scored = { ...guess, score: ({ said }) => said[1] * 10 };
    const setup = { ...table, bots: { five: says(5) } };
    expect((await compareBots(scored, setup)).bots[0].mean).toBe(50);
    expect((await compareBots(scored, { ...setup, measure: (_, { steps }) => steps })).bots[0].mean).toBe(3);
  });

  it("seats the bots where it is told, on the seeds it is given, and keeps records that replay", async () => {
    const { bots } = await compareBots(guess, { seat: 2, seats: { 1: says(99) }, seeds: [7, -2], bots: { peeks } });
    expect(bots[0].runs).toMatchObject([
      { seed: 7, value: 1 },
      { seed: -2, value: 1 },
    ]);
    expect(replay(guess, bots[0].runs[0].record).said).toEqual([3, 99, 3]);
  });

  it("compares options too", async () => {
    const bots = { coin: { options: { sides: 2 } }, die: {} };
    const result = await compareBots(guess, { bots, seats: { 1: says(1), 2: says(4) }, games: 40 });
    expect(result.bots[0].mean).toBe(1);
    expect(result.bots[1].mean).toBeLessThan(0.6);
  });

  it("lets a bot that fails lose that game, and calls the step limit a draw", async () => {
    const throws = () => {
      throw new Error("Oops");
    };
    const firstRuns = async (setup) =>
      (await compareBots(guess, { ...table, ...setup })).bots.map(({ runs }) => runs[0]);
    expect(await firstRuns({ bots: { throws, babbles: says("x") } })).toMatchObject([
      { value: 0, stopped: "error", message: expect.stringContaining("Oops") },
      { value: 0, stopped: "illegal" },
    ]);
    expect(await firstRuns({ bots: { peeks }, seats: { 2: throws } })).toMatchObject([{ value: 1, stopped: "error" }]);
    expect(await firstRuns({ bots: { peeks }, maxSteps: 1 })).toMatchObject([{ value: 0.5, stopped: "limit" }]);
  });

  it("reports each game, and stops when aborted", async () => {
    const controller = new AbortController();
    const onProgress = vi.fn((done) => done === 3 && controller.abort(new Error("Enough")));
    const setup = { ...table, bots: { peeks, five: says(5) }, signal: controller.signal, onProgress };
    await expect(compareBots(guess, setup)).rejects.toThrow("Enough");
    expect(onProgress.mock.calls).toEqual([1, 2, 3].map((done) => [done, 80]));
  });

  it("lets other tasks run while it works", async () => {
    const signal = AbortSignal.timeout(1);
    await expect(compareBots(guess, { ...table, games: 100_000, bots: { peeks }, signal })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  it.each([
    [{ bots: {} }, "one bot or more"],
    [{ bots: [peeks] }, "{ name: bot }"],
    [{ bots: { lost: undefined } }, '"lost" must be a bot'],
    [{ games: 0 }, "games must be a whole number"],
    [{ seeds: [1] }, "either seeds or games"],
    [{ seeds: 5, games: undefined }, "For a count, use games"],
    [{ seeds: [1, 0.5], games: undefined }, "not 0.5"],
    [{ seats: {} }, "Seat 2 is to act and has no bot"],
    [{ measure: () => Number.NaN }, 'gave NaN for "peeks" on seed 0'],
  ])("refuses %j", async (setup, message) => {
    await expect(compareBots(guess, { ...table, bots: { peeks }, ...setup })).rejects.toThrow(message);
  });
});
