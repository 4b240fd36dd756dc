import { ensureInteger, ensureKnownOptions } from "../../core/contract/checks.ts";
import { checkBoard, MAX_WALLS } from "./rules/check-state.ts";
import { squareName } from "./rules/squares.ts";
import type { QuoridorOptions, QuoridorState } from "./types.ts";

export function resolve(given: Partial<QuoridorOptions> = {}): QuoridorOptions {
  ensureKnownOptions(given, ["rules", "width", "height", "players", "walls"]);
  const { rules = "course", width = 9, height = 9, players = 2, walls = 20 / players } = given;
  const options = { rules, width, height, players, walls };
  checkBoard(options, players, "bad-options");
  ensureInteger(walls, "walls", 0, MAX_WALLS);
  return options;
}

export function start(given?: Partial<QuoridorOptions>): QuoridorState {
  const { rules, width, height, players, walls } = resolve(given);
  const first = squareName(width >> 1, 0);
  const opposite = squareName(width >> 1, height - 1);
  const pawns =
    players === 2
      ? [first, opposite]
      : [first, squareName(0, height >> 1), opposite, squareName(width - 1, height >> 1)];
  const wallsLeft = pawns.map(() => walls);
  return { rules, width, height, pawns, walls: [], wallsLeft, turn: 1, winner: null, last: null, recent: [] };
}
