import fc from "fast-check";
import { compareBots, createRandom } from "gridplay/engines";
import { evasiveBot, greedyBot, randomBot, santa, santaBot, santaChances, trackerBot } from "gridplay/engines/santa";
import { describe, expect, test } from "vitest";
import { anyOptions, ask, picture, play, playOut, withEnergy, worldsLike } from "../test-support/games.ts";

const start = (text, stations) => santa.start(picture(text, stations));
const chancesOf = (state) => Object.fromEntries(santaChances(santa.view(state, 1)).map(({ at, value }) => [at, value]));

test.each([
  ["up before left", "S.. .a. ...", [1, 2]],
  ["down before right", "... .a. ..S", [3, 2]],
  ["left before right", ".S. .b. .a.", [3, 1]],
  ["a walk before a ride", ".1. S.. .b. .a.", [4, 1]],
])("a greedy student goes %s (S4)", (_, text, move) => {
  expect(ask(greedyBot, start(text)).action).toEqual(move);
});

describe("the probabilities", () => {
  test("a walk is weaker evidence for a station, where he might have ridden", () => {
    const state = play(start("a.....S..1", [[1, 6, 1]]), [1, 2], [1, 8], [1, 1], [1, 7]);
    expect(chancesOf(state)).toEqual({
      "1,7": expect.closeTo(1 / 2),
      "1,9": expect.closeTo(3 / 10),
      "1,5": expect.closeTo(1 / 5),
    });
  });

  test("match brute-force enumeration of Santa's routes on small boards", () => {
    const heard = new Set();
    const property = fc.property(anyOptions(4, 4), fc.nat(), fc.constantFrom(1, 3, 100), (options, seed, energy) => {
      const first = santa.start(options);
      fc.pre(santa.toAct(first) === 1);
      const tired = withEnergy(first, ...options.players.slice(1).map(() => 7), energy);
      const { states } = playOut(tired, { 1: randomBot, 2: randomBot }, createRandom(seed));
      for (const [step, state] of states.entries()) {
        const worlds = worldsLike(states.slice(0, step + 1));
        const total = worlds.reduce((sum, { weight }) => sum + weight, 0);
        const counted = {};
        for (const { state: world, weight } of worlds) {
          counted[world.route.at(-1)] = (counted[world.route.at(-1)] ?? 0) + weight / total;
        }
        const close = Object.entries(counted).map(([square, value]) => [square, expect.closeTo(value, 10)]);
        expect(chancesOf(state)).toEqual(Object.fromEntries(close));
        const [before, last] = state.log.slice(-2);
        heard.add(before.type).add(last?.sighting && "sighting");
        if (before.type === "student-move" && last.type === "turn" && state.players.at(-1).energy)
          heard.add("boxed in");
      }
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
    expect([...heard]).toEqual(expect.arrayContaining(["santa-walk", "santa-ride", "sighting", "boxed in"]));
  });

  test.each([
    ["random", randomBot],
    ["evasive", evasiveBot],
    ["ride-loving", ({ actions }) => ({ action: actions.at(-1) })],
  ])("never rule out the true square of the %s Santa", (_, bot) => {
    const property = fc.property(anyOptions(7), fc.nat(), (options, seed) => {
      for (const state of playOut(santa.start(options), { 1: trackerBot, 2: bot }, createRandom(seed)).states) {
        expect(chancesOf(state)[state.route.at(-1)]).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});

describe("the tracker", () => {
  test("takes a sure catch, says why, and gives the probabilities as heat", () => {
    expect(ask(trackerBot, start("... aS. ..b"))).toMatchObject({
      action: [2, 2],
      why: "a tries (2, 2), where a random Santa's chance is 100%.",
      annotations: { heat: [{ at: [2, 2], value: 1 }] },
    });
  });

  test("rides when walking alone could never put it on Santa's square", () => {
    expect(ask(trackerBot, start("a.S.. ..... ..... ..... ....0", [[1, 1, 1]])).action).toEqual([5, 5]);
  });

  test("catches a random Santa more often than greedy students", async () => {
    const bots = { greedy: greedyBot, tracker: trackerBot };
    const { difference } = (await compareBots(santa, { bots, seats: { 2: randomBot }, games: 100 })).bots[1];
    expect(difference.mean).toBeGreaterThan(0.15);
    expect(difference.pValue).toBeLessThan(0.001);
  });

  test("is a function of its turn, whatever it was asked before", () => {
    const state = santa.start({}, createRandom(5));
    const first = ask(trackerBot, state);
    ask(trackerBot, start("a..1 ..S. 1..."));
    expect(ask(trackerBot, JSON.parse(JSON.stringify(state)))).toEqual(first);
  });

  test("crosses a 1000 by 1000 board and catches an evasive Santa who has run out of energy", () => {
    const starts = [
      [300, 300],
      [500, 500],
    ];
    const state = santa.start({ xsize: 1000, ysize: 1000, players: ["A", "S"], starts });
    expect(playOut(state, { 1: trackerBot, 2: evasiveBot }, createRandom(1)).states.at(-1).winner).toBe(1);
  });
});

describe("the evasive Santa", () => {
  test("keeps out of a student's reach, by bike too", () => {
    const state = play(start("1a... ..... ...S0"), [1, 1]);
    const { action, annotations } = ask(evasiveBot, state);
    expect(action).not.toEqual([3, 5]);
    expect(annotations.marks.filter(({ tone }) => tone === "bad")).toEqual([{ at: [3, 5], tone: "bad" }]);
  });

  test("escapes more often than a random one", async () => {
    const bots = { random: randomBot, evasive: evasiveBot };
    const { difference } = (await compareBots(santa, { bots, seat: 2, seats: { 1: greedyBot }, games: 100 })).bots[1];
    expect(difference.mean).toBeGreaterThan(0.15);
  });
});

test("bots are found by name, and say so when they are in the wrong seat", () => {
  expect(santaBot("tracker")).toBe(trackerBot);
  expect(() => santaBot("constructor")).toThrow(/greedy, tracker, random, evasive/);
  expect(() => ask(evasiveBot, santa.start())).toThrow("The evasive bot plays Santa, in seat 2.");
});
