import { perft, quoridor } from "gridplay/engines/quoridor";
import { describe, expect, it } from "vitest";
import { official, play, randomGame, SETUPS } from "../../test-support/games.ts";
import { plainActions } from "../../test-support/plain-generator.ts";
import { countMoves, generateMoves } from "./generate.ts";
import { decode, encode, MAX_MOVES } from "./moves.ts";
import { Position } from "./position.ts";

const SIZES = Array.from({ length: 11 }, (_, index) => index + 3);
const scratch = new Int32Array(MAX_MOVES);
const listed = (position) => [...scratch.subarray(0, generateMoves(position, scratch, 0))].map(decode).sort();
const fastActions = (state) => listed(new Position(state));

/** Plays one position along a game and back, and compares it with the plain generator at every `stride`th ply. */
function compareAlong(options, seed, plies, stride) {
  const position = new Position(quoridor.start(options));
  const made = [];
  for (const { state, action } of randomGame(options, seed, plies, fastActions)) {
    const actions = listed(position);
    expect(actions).toEqual(fastActions(state));
    expect(countMoves(position, scratch, 0)).toBe(actions.length);
    if (made.length % stride === stride - 1) {
      expect(actions).toEqual(plainActions(state));
      expect(actions).toEqual(quoridor.actions(state).toSorted());
    }
    made.push({ actions, move: encode(action), from: position.make(encode(action)) });
  }
  for (const { actions, move, from } of made.reverse()) {
    position.unmake(move, from);
    expect(listed(position)).toEqual(actions);
  }
}

describe.each(SETUPS)(
  "with $rules rules and $players players, the fast generator, the engine and a plain generator",
  (setup) => {
    it("agree on every size, as the board fills with walls", () => {
      for (const width of SIZES) {
        for (const height of SIZES) {
          const plies = Math.min(width * height, 120);
          compareAlong({ ...setup, width, height, walls: 60 }, width * 100 + height, plies, Math.ceil(plies * 0.8));
        }
      }
    });

    it("agree on every move of games on crowded boards, where pawns jump", () => {
      for (let seed = 0; seed < 60; seed++) {
        compareAlong({ ...setup, width: 3 + (seed % 3), height: 3 + (seed % 4), walls: seed % 7 }, seed, 40, 1);
      }
    });
  },
);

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
