import fc from "fast-check";
import { createMatch, createRandom, GridplayError, parseRecord, replay } from "gridplay/engines";
import { expect } from "vitest";

export function deepFreeze(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.freeze(value);
    for (const part of Object.values(value)) deepFreeze(part);
  }
  return value;
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function nextAction(match, random) {
  const { engine, state } = match;
  return engine.toAct(state) === "chance" ? match.roll() : random.choice(engine.actions(state));
}

/**
 * What every engine must keep under seeded random play: `invariant(state)` at each step, states that are JSON and
 * never changed (they are frozen), junk refused with a reason, one end event, and a record that replays and goes on alike.
 */
export function assertEngineProperties(engine, { options = fc.constant({}), invariant, steps = 120, runs = 25 }) {
  const junk = fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 1, maxLength: 4 });
  const property = fc.property(options, fc.nat(), junk, (chosen, seed, junkActions) => {
    const match = createMatch(engine, { options: deepFreeze(chosen), seed });
    const random = createRandom(seed + 1);
    while (true) {
      const state = deepFreeze(match.state);
      invariant(state);
      engine.checkState(state);
      engine.checkState(engine.view(state, 1));
      expect(engine.outcome(state) === null).toBe(engine.toAct(state) !== null);

      const action = random.choice(junkActions);
      if (engine.apply(state, action).ok) {
        // Junk can be a legal move by luck, but only then may it be taken.
        expect(engine.toAct(state) === "chance" ? [match.roll()] : engine.actions(state)).toContainEqual(action);
      } else {
        const step = match.step;
        expect(match.play(action)).toEqual({ ok: false, code: expect.any(String), message: expect.any(String) });
        expect(match.state).toBe(state);
        expect(match.step).toBe(step);
      }
      if (engine.toAct(state) === null || match.step >= steps) break;
      expect(match.play(deepFreeze(nextAction(match, random))).ok).toBe(true);
    }
    const ends = engine.isEnd && match.events.filter(engine.isEnd);
    if (ends && match.step > 0) expect(ends).toHaveLength(engine.outcome(match.state) ? 1 : 0);
    expect(throughJson([match.state, match.events])).toEqual([match.state, match.events]);

    const record = parseRecord(JSON.stringify(match.record()));
    expect(replay(engine, record)).toEqual(match.state);
    match.seek(random.randint(0, match.length));
    const reloaded = createMatch(engine, { record: throughJson(match.record()) });
    expect(reloaded.state).toEqual(match.state);
    if (engine.toAct(match.state) === "chance") expect(reloaded.roll()).toEqual(match.roll());
  });
  fc.assert(property, { seed: 1, numRuns: runs });
}

const SPLICES = [
  "",
  " ",
  "\n",
  "\t",
  ",",
  ";",
  "-",
  "0",
  "9",
  "99999999999",
  "1e9",
  ".5",
  "é",
  "\0",
  "\ufeff",
  '"',
  "[",
  "{",
  "null",
];

function mutate(text, random) {
  const at = random.randint(0, text.length);
  const from = random.randint(0, text.length);
  const insert = random.random() < 0.3 ? text.slice(from, from + random.randint(1, 12)) : random.choice(SPLICES);
  return text.slice(0, at) + insert + text.slice(at + random.choice([0, 0, 1, 1, 2, 8, text.length]));
}

/** Seeded mutations of each sample, as text and as damaged bytes, must give a value or a `GridplayError`. */
export function assertSurvivesMutation(parse, samples, runs = 1500) {
  const random = createRandom(1);
  let refused = 0;
  for (const sample of samples) parse(sample);
  for (let run = 0; run < runs; run++) {
    let input = random.choice(samples);
    for (let edits = random.randint(1, 3); edits > 0; edits--) input = mutate(input, random);
    if (run % 5 === 0 && input) {
      input = new TextEncoder().encode(input);
      input[random.randrange(input.length)] = random.randrange(256);
    }
    try {
      parse(input);
    } catch (error) {
      if (!(error instanceof GridplayError)) throw new Error(`Crashed on ${JSON.stringify(input)}`, { cause: error });
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(0);
}
