import fc from "fast-check";
import { createMatch, createRandom } from "gridplay/engines";
import { expect, test } from "vitest";
import { cellAt, EMPTY, gatherer } from "../index.ts";

/** The rule as the manual has it, with no schedule: a generator's time has come, and a cell within 3 is empty. */
function dueByTheRule(state) {
  const cells = Array.from({ length: state.width * state.height }, (_, at) => ({
    x: at % state.width,
    y: Math.floor(at / state.width),
  }));
  const free = cells.filter((cell) => cellAt(state, cell) === EMPTY);
  return state.generators.flatMap(({ x, y, rate, madeAt }, index) => {
    const hasRoom = free.some((cell) => Math.abs(cell.x - x) <= 3 && Math.abs(cell.y - y) <= 3);
    return rate > 0 && state.tick >= madeAt + rate && hasRoom ? [index] : [];
  });
}

test("the generators that are due are those of the rule, in crowded worlds and after seeks", () => {
  const world = fc.record({
    width: fc.integer({ min: 5, max: 16 }),
    height: fc.integer({ min: 3, max: 4 }),
    gatherers: fc.integer({ min: 1, max: 2 }),
    generators: fc.integer({ min: 1, max: 5 }),
    rate: fc.integer({ min: 1, max: 3 }),
  });
  const property = fc.property(world, fc.nat(), (options, seed) => {
    const match = createMatch(gatherer, { options: { ...options, resources: 1, trail: false }, seed });
    const random = createRandom(seed);
    for (let tick = 0; tick < 80; tick++) {
      if (random.random() < 0.05) match.seek(Math.max(0, match.step - 3));
      if (gatherer.toAct(match.state) === "chance") match.play(match.roll());
      match.play(random.choice(gatherer.actions(match.state).filter((letters) => !letters.includes("S"))));
      expect(match.state.due).toEqual(dueByTheRule(match.state));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a tick does not look at the generators whose time has not come", () => {
  const start = gatherer.start({ width: 40, height: 40, generators: 50, rate: 1000 });
  let looks = 0;
  const generators = new Proxy(start.generators, {
    get(list, key) {
      looks++;
      return list[key];
    },
  });
  const second = gatherer.apply({ ...start, generators }, "W").state;
  expect(looks).toBeGreaterThan(50);
  looks = 0;
  expect(gatherer.apply(second, "W").state.tick).toBe(2);
  expect(looks).toBe(0);
});
