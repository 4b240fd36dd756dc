import { describe, expect, test, vi } from "vitest";
import { createMatch, createRandom, playMatch, replay } from "../index.ts";
import { playSteps, race } from "../test-support/race.ts";

const diceOf = (record) => record.actions.filter(Number.isInteger);

describe("a match", () => {
  test("draws its set-up and its chance from one stream", () => {
    const random = createRandom(7);
    const record = playSteps(createMatch(race, { seed: 7 }), 6).record();
    expect([record.options.goal, ...diceOf(record)]).toEqual([
      random.randint(200, 300),
      ...[1, 2, 3].map(() => random.randint(1, 6)),
    ]);
  });

  test("rewinds chance on undo", () => {
    const match = playSteps(createMatch(race, { seed: 3 }), 70);
    const before = match.record();
    match.seek(11);
    expect(playSteps(match, 59).record()).toEqual(before);
  });

  test("goes on after a reload as it would have", () => {
    const match = playSteps(createMatch(race, { seed: 5 }), 9);
    const reloaded = createMatch(race, { record: JSON.parse(JSON.stringify(match.record())) });
    expect(playSteps(reloaded, 30).record()).toEqual(playSteps(match, 30).record());
  });

  test("has the state and the events of every step, across checkpoints", () => {
    const match = createMatch(race, { seed: 1 });
    const seen = [[match.state, []]];
    for (let step = 0; step < 100; step++) seen.push([playSteps(match, 1).state, match.events]);
    for (const step of [0, 99, 31, 32, 33, 64, 100, 1]) {
      match.seek(step);
      expect([match.state, match.events]).toEqual(seen[step]);
    }
  });

  test("keeps the later moves until another is played", () => {
    const match = playSteps(createMatch(race, { seed: 1 }), 40);
    match.seek(5);
    expect(match.play("fly")).toMatchObject({ ok: false, code: "word" });
    expect([match.length, match.record().actions.length, match.record(40).actions.length]).toEqual([40, 5, 40]);
    match.play("leave");
    expect([match.step, match.length]).toEqual([6, 6]);
    playSteps(match, 40).seek(33);
    expect(match.state).toEqual(replay(race, match.record()));
  });

  test("tells its subscribers of changes only", () => {
    const match = createMatch(race, { seed: 1 });
    const listener = vi.fn();
    const stop = match.subscribe(listener);
    match.undo();
    match.play("nonsense");
    match.play(4);
    match.undo();
    match.redo();
    stop();
    match.restart();
    expect(listener).toHaveBeenCalledTimes(3);
  });

  test("played on from a state has a record that replays", () => {
    const defaultState = { goal: 50, total: 40, die: 2, turn: 2 };
    const match = playSteps(createMatch(race, { defaultState, seed: 2 }), 1);
    expect(replay(race, match.record())).toEqual({ goal: 50, total: 42, die: null, turn: 1 });
  });

  test("stays as it was when a restart fails", () => {
    const match = playSteps(createMatch(race, { seed: 1 }), 4);
    const record = match.record();
    expect(() => match.restart({ record: { ...record, actions: [3, "jump"] } })).toThrow(
      'Action 2 of the record, "jump", is illegal: Take it or leave it.',
    );
    expect(() => match.restart({ record: { ...record, game: "go" } })).toThrow('a record of "go", not of race');
    expect(match.record()).toEqual(record);
  });
});

describe("playMatch", () => {
  const take = () => ({ action: "take" });
  const gambler = ({ actions, random }) => ({ action: random.choice(actions) });

  test("gives different bots the same dice", async () => {
    const plain = await playMatch(race, { seed: 9, seats: { 1: take, 2: take } });
    const wild = await playMatch(race, { seed: 9, seats: { 1: gambler, 2: async (turn) => gambler(turn) } });
    expect(plain.stopped).toBeUndefined();
    expect(wild.record.actions).toContain("leave");
    expect(diceOf(wild.record).slice(0, 40)).toEqual(diceOf(plain.record).slice(0, 40));
  });

  test.each([
    [() => ({ action: "leave" }), "limit", "Stopped at the limit of 20 moves.", 20],
    [() => ({ action: "eat" }), "illegal", 'Move 4: the bot in seat 2 answered "eat". Take it or leave it.', 3],
    [() => "take", "illegal", 'Move 4: the bot in seat 2 answered "take". A bot answers { action }.', 3],
    [() => Promise.reject(new Error("Lost.")), "error", "Move 4: the bot in seat 2 failed: Lost.", 3],
  ])("stops with the record so far (%#)", async (bot, stopped, message, length) => {
    const result = await playMatch(race, { seed: 1, seats: { 1: take, 2: bot }, maxSteps: 20 });
    expect(result).toMatchObject({ stopped, message, record: { actions: { length } } });
  });

  test("can be aborted while a bot hangs", async () => {
    const controller = new AbortController();
    const playing = playMatch(race, { seats: { 1: () => new Promise(() => {}) }, signal: controller.signal });
    controller.abort(new Error("Enough."));
    await expect(playing).rejects.toThrow("Enough.");
  });

  test("names a seat that has no bot", async () => {
    await expect(playMatch(race, { seats: { 1: take } })).rejects.toThrow("Seat 2 is to act and has no bot.");
  });
});
