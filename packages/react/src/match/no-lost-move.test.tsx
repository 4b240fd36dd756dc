import { act, renderHook } from "@testing-library/react";
import { battle, createBattle, Fighter } from "gridplay/engines/battle";
import { quoridor } from "gridplay/engines/quoridor";
import { StrictMode } from "react";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { useMatch } from "./use-match.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

function run(initialProps = {}) {
  const saved = [];
  const onChange = (record) => saved.push(structuredClone(record));
  const hook = renderHook(({ engine = quoridor, ...config }) => useMatch(engine, { onChange, ...config }), {
    initialProps,
    wrapper: StrictMode,
  });
  const now = () => hook.result.current;
  return {
    saved,
    now,
    rerender: hook.rerender,
    place: () => [now().step, now().length],
    play(...moves) {
      for (const move of moves) act(() => void now().play(move));
    },
  };
}

function withSortedKeys(value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}

test("options in another order of keys restart nothing", () => {
  const { play, rerender, place } = run({ options: { rules: "official", walls: 3 } });
  play("e2");
  rerender({ options: { walls: 3, width: undefined, rules: "official" } });
  expect(place()).toEqual([1, 1]);
});

describe("a record that comes back", () => {
  test("with its keys sorted keeps the moves to redo", () => {
    const { play, now, rerender, saved, place } = run();
    play("e2", "e8");
    act(() => now().undo());
    rerender({ record: withSortedKeys(saved.at(-1)) });
    expect(place()).toEqual([1, 2]);
  });

  test("late, or older on purpose, shows its position and keeps the later move", () => {
    const { play, rerender, saved, place } = run();
    play("e2", "e8");
    rerender({ record: saved[0] });
    expect(place()).toEqual([1, 2]);
    rerender({ record: saved[1] });
    expect(place()).toEqual([2, 2]);
  });

  test("late, from an app that always hands them back, does not even move the board", () => {
    const { play, rerender, saved, place } = run();
    play("e2");
    rerender({ record: saved[0] });
    play("e8", "e3");
    rerender({ record: saved[1] });
    expect(place()).toEqual([3, 3]);
    rerender({ record: saved[0] });
    expect(place()).toEqual([1, 3]);
  });

  test("behind two bots, holds them only until it has caught up", async () => {
    const first = ({ actions }) => ({ action: actions[0] });
    const config = { seats: { 1: first, 2: first }, delayMs: 100 };
    const { rerender, saved, place } = run(config);
    await pass(300);
    for (const record of [...saved]) rerender({ ...config, record });
    await pass(100);
    expect(place()).toEqual([4, 4]);
  });

  test("from another line of play replaces the game", () => {
    const { play, rerender, saved, now } = run();
    play("e2", "e8");
    rerender({ record: { ...saved[0], actions: ["d1"] } });
    expect(now().record(now().length).actions).toEqual(["d1"]);
  });
});

describe("another engine", () => {
  const without = (banned) => ({
    ...quoridor,
    apply: (state, action) =>
      action === banned ? { ok: false, code: "banned", message: "No." } : quoridor.apply(state, action),
  });

  test("takes over the game with its moves", () => {
    const { play, rerender, now, place } = run({ engine: without("a1h") });
    play("e2");
    const engine = without("e8");
    rerender({ engine });
    play("e8", "a1h");
    expect([now().engine, now().record().actions, place()]).toEqual([engine, ["e2", "a1h"], [2, 2]]);
  });

  test("starts a new game if it refuses one of them", () => {
    const { play, rerender, place } = run();
    play("e2", "e8");
    rerender({ engine: without("e2") });
    expect(place()).toEqual([0, 0]);
  });

  test("brings its own defaults", () => {
    const { rerender, now } = run();
    rerender({ engine: { ...quoridor, resolve: (options) => quoridor.resolve({ walls: 1, ...options }) } });
    expect(now().state.wallsLeft).toEqual([1, 1]);
  });

  test("opens a set-up that the last one could not", () => {
    class Knight extends Fighter {}
    const options = { teamA: ["Knight"], teamB: ["Mage"] };
    const { rerender, now } = run({ engine: battle, options });
    expect(now().error.code).toBe("unknown-type");
    rerender({ engine: createBattle({ Knight }), options });
    expect([now().error, now().state.teams.A[0].type]).toEqual([null, "Knight"]);
  });

  test("that is made anew at each render neither restarts the game nor drops a bot's answer", async () => {
    const slow = () => new Promise((resolve) => setTimeout(resolve, 100, { action: "e8" }));
    const { result, rerender } = renderHook(() => useMatch(without("a1h"), { seats: { 2: slow }, delayMs: 0 }));
    act(() => void result.current.play("e2"));
    await pass(50);
    rerender();
    await pass(50);
    expect(result.current.record().actions).toEqual(["e2", "e8"]);
  });
});
