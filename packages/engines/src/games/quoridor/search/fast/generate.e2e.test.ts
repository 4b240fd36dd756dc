import { quoridor } from "gridplay/engines/quoridor";
import { describe, expect, it } from "vitest";
import { randomGame, SETUPS } from "../../test-support/games.ts";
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
