import { perft, quoridor } from "gridplay/engines/quoridor";
import { describe, expect, it } from "vitest";
import { official, play, SETUPS } from "../../test-support/games.ts";
import { plainActions } from "../../test-support/plain-generator.ts";

describe("perft", () => {
  it("gives the counts on which public Quoridor engines agree", () => {
    const start = quoridor.start({ rules: "official" });
    expect([0, 1, 2, 3, 4].map((depth) => perft(start, depth))).toEqual([1, 131, 16_677, 2_062_264, 247_569_030]);
  });

  const slowPerft = (state, depth) =>
    depth === 0 ? 1 : plainActions(state).reduce((sum, action) => sum + slowPerft(play(state, action), depth - 1), 0);

  it.each(SETUPS)("counts what `apply` reaches with $rules rules and $players players, wins included", (setup) => {
    const state = quoridor.start({ ...setup, width: 3, height: 3, walls: 1 });
    expect(perft(state, 4)).toBe(slowPerft(state, 4));
  });

  it("counts a pass as a move", () => {
    const boxedIn = official("/ a1 / a1 a2 a3 i5 / 0 0 0 0 / 1");
    expect([perft(boxedIn, 1), perft(boxedIn, 5)]).toEqual([1, slowPerft(boxedIn, 5)]);
  });

  it("refuses a depth that is no whole number", () => {
    expect(() => perft(quoridor.start(), -1)).toThrow(/depth/);
  });
});
