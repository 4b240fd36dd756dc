import fc from "fast-check";
import { QuoridorGame, quoridor, readSquare } from "gridplay/engines/quoridor";
import { expect, it } from "vitest";
import { randomGame } from "../test-support/games.ts";

it("keeps the turn until a valid move is made", () => {
  const game = new QuoridorGame();
  expect([game.movePawn(2, [4, 7]), game.movePawn(1, [4, 2]), game.movePawn(1, [4, 1])]).toEqual([false, false, true]);
  expect(game.placeFence(1, "h", [6, 5])).toBe(false);
});

it("puts a fence on a cell's top or left edge, and none on the board's own edges", () => {
  const game = new QuoridorGame();
  expect([game.placeFence(1, "h", [3, 0]), game.placeFence(1, "v", [0, 3])]).toEqual([false, false]);
  game.placeFence(1, "h", [6, 5]);
  game.placeFence(2, "v", [3, 3]);
  game.placeFence(1, "h", [3, 3]);
  expect(game.toState().walls).toEqual(["g5h", "c4v", "d3h"]);
});

it("names a breach of fair play, and changes nothing", () => {
  const game = new QuoridorGame();
  game.placeFence(1, "v", [4, 0]);
  game.placeFence(2, "v", [5, 0]);
  const before = game.toState();
  expect(game.placeFence(1, "h", [4, 1])).toBe("breaks the fair play rule");
  expect(game.toState()).toEqual(before);
});

it("has a winner, after which nobody moves", () => {
  const game = new QuoridorGame();
  for (let y = 1; y <= 8; y++) {
    expect([game.isWinner(1), game.isWinner(null)]).toEqual([false, false]);
    game.movePawn(1, [4, y]);
    game.movePawn(2, [2 + (y % 2), 8]);
  }
  expect([game.isWinner(1), game.isWinner(2), game.placeFence(2, "h", [1, 1])]).toEqual([true, false, false]);
});

it("answers false to anything malformed", () => {
  const game = new QuoridorGame();
  for (const cell of [[1.5, 2], [4, 9], [-1, 1], ["4", "1"], [4, 1, 0], "e2", null, undefined]) {
    expect([game.movePawn(1, cell), game.placeFence(1, "h", cell)]).toEqual([false, false]);
  }
  expect([game.movePawn(3, [4, 1]), game.movePawn("1", [4, 1]), game.placeFence(1, "x", [4, 1])]).toEqual([
    false,
    false,
    false,
  ]);
  expect(game.toState()).toEqual(quoridor.start());
});

it("keeps its data private", () => {
  const game = new QuoridorGame();
  game.toState().pawns[0] = "e8";
  expect([Reflect.ownKeys(game), game.toState().pawns]).toEqual([[], ["e1", "e9"]]);
});

it("prints the boards that the engine prints", () => {
  const property = fc.property(fc.nat(), (seed) => {
    let printed;
    const game = new QuoridorGame({
      log: (text) => {
        printed = text;
      },
    });
    for (const { state, action } of randomGame({}, seed, 50)) {
      game.printBoard();
      expect(printed).toBe(quoridor.render(state));
      const { x, y, orientation } = readSquare(action);
      const cell = orientation === "h" ? [x, y + 1] : [x + 1, y];
      expect(orientation ? game.placeFence(state.turn, orientation, cell) : game.movePawn(state.turn, [x, y])).toBe(
        true,
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});
