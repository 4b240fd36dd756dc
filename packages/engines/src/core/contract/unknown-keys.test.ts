import { compareBots, createLink, createMatch, playMatch } from "gridplay/engines";
import { battle } from "gridplay/engines/battle";
import { gatherer } from "gridplay/engines/gatherer";
import { parseGame, quoridor } from "gridplay/engines/quoridor";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

let warnings;
beforeEach(() => {
  warnings = [];
  vi.spyOn(console, "warn").mockImplementation((message) => warnings.push(message));
});
afterEach(() => vi.restoreAllMocks());

test("an option outside `options` is named once, and the match still starts", () => {
  for (let time = 0; time < 3; time++) expect(createMatch(quoridor, { rules: "official" }).state.rules).toBe("course");
  expect(warnings).toEqual(['gridplay: createMatch ignores "rules". Did you mean options: { rules: … }?']);
});

test("a slip names the key that was meant, and any other key names them all", async () => {
  const { record, stopped } = await playMatch(battle, { maxStep: 3, seed: 1 });
  await compareBots(battle, { bots: { one: { option: {} } }, games: 2, measures: () => 1 });
  createLink(record, { colour: "red" });
  expect(stopped).toBeUndefined();
  expect(warnings).toEqual([
    'gridplay: playMatch ignores "maxStep". Did you mean "maxSteps"?',
    'gridplay: The contender "one" ignores "option". Did you mean "options"?',
    'gridplay: compareBots ignores "measures". Did you mean "measure"?',
    'gridplay: createLink ignores "colour". It takes step, page.',
  ]);
});

test("a generator may carry an app's own keys, but not a slip for `rate`", () => {
  gatherer.start({ generators: [{ x: 1, y: 1, id: "north", name: "Mill", z: 3 }] });
  expect(warnings).toEqual([]);
  gatherer.start({ generators: [{ x: 1, y: 1, rat: 2 }] });
  expect(warnings).toEqual(['gridplay: A generator\'s "rat" is ignored. Did you mean "rate"?']);
});

test("a parsed game is a set-up, moves and all", async () => {
  const match = createMatch(quoridor, parseGame("e2 e8"));
  expect([match.step, match.record().actions]).toEqual([2, ["e2", "e8"]]);
  expect((await playMatch(quoridor, { ...parseGame("e2 e8"), maxSteps: 2 })).record.actions).toEqual(["e2", "e8"]);
  expect(() => createMatch(quoridor, { actions: ["e2", "e2"] })).toThrow("Action 2");
  expect(warnings).toEqual([]);
});

test("the gatherer's limit is `maxRounds`, as Battle's is, and a record keeps it as `ticks`", () => {
  const { options } = createMatch(gatherer, { options: { maxRounds: 7 }, seed: 1 }).record();
  expect(options).toEqual(createMatch(gatherer, { options: { ticks: 7 }, seed: 1 }).record().options);
  expect(gatherer.resolve({ ...options, maxRounds: 9 })).toEqual({ ...options, ticks: 9 });
  expect(() => gatherer.resolve({ maxRounds: 0 })).toThrow("maxRounds must be a whole number");
});
