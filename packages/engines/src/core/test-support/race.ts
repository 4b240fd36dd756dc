import { refuse } from "../contract/errors.ts";

/** A game for the core's tests: a die is rolled, then a seat takes it or leaves it. The goal is drawn at set-up. */
export const race = {
  id: "race",
  resolve: (options, random) => ({ goal: options?.goal ?? random.randint(200, 300) }),
  start: (options, random) => ({ ...race.resolve(options, random), total: 0, die: null, turn: 1 }),
  toAct: (state) => (state.total >= state.goal ? null : state.die === null ? "chance" : state.turn),
  actions: () => ["take", "leave"],
  roll: (_state, random) => random.randint(1, 6),
  apply(state, action) {
    if (state.die === null) {
      return Number.isInteger(action)
        ? { ok: true, state: { ...state, die: action }, events: [] }
        : refuse("die", "Roll.");
    }
    if (action !== "take" && action !== "leave") return refuse("word", "Take it or leave it.");
    const total = state.total + (action === "take" ? state.die : 0);
    return { ok: true, state: { ...state, total, die: null, turn: 3 - state.turn }, events: [total] };
  },
  outcome: (state) => (state.total >= state.goal ? { winner: 3 - state.turn } : null),
  view: (state) => state,
  describe: String,
  render: JSON.stringify,
};

export function playSteps(match, steps) {
  for (let step = 0; step < steps; step++) match.play(match.state.die === null ? match.roll() : "take");
  return match;
}
