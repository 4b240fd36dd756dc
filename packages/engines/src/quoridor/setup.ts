import { ensure, ensureInteger, ensureKnownOptions, quote } from "../core/checks.ts";
import { checkBoard, checkPieces, MAX_WALLS } from "./check-state.ts";
import { squareName } from "./squares.ts";
import type { QuoridorOptions, QuoridorState } from "./types.ts";

type Pieces = Pick<QuoridorState, "pawns" | "walls" | "wallsLeft" | "turn">;

const BAD_POSITION = "bad-position";
// A full 13 by 13 board takes about a quarter of this.
const LONGEST_POSITION = 4000;

/** Splits a position string. Whatever is not a square or a number stays in as a token, for `checkPieces` to name. */
function readPieces(position: unknown): Pieces {
  const fields =
    typeof position === "string" && position.length < LONGEST_POSITION ? position.toLowerCase().split("/") : [];
  ensure(
    fields.length === 5,
    BAD_POSITION,
    `A position looks like "d4f4 / a2 / e4 e6 / 8 9 / 2", not ${quote(position)}.`,
  );
  const tokens = (field: number): string[] => fields[field]?.match(/[a-z]?\d+|[^\s,]/g) ?? [];
  return {
    pawns: tokens(2),
    walls: [0, 1].flatMap((field) => tokens(field).map((square) => square + "hv"[field])),
    wallsLeft: tokens(3).map(Number),
    turn: Number(fields[4]),
  };
}

/** The resolved options, and the first state, whose making is what checks a position. */
export function setUp(given: Partial<QuoridorOptions> = {}): [QuoridorOptions, QuoridorState] {
  ensureKnownOptions(given, ["rules", "width", "height", "walls", "players", "position"]);
  const { rules = "course", width = 9, height = 9, position = null } = given;
  const read = position === null ? null : readPieces(position);
  const { players = read?.pawns.length === 4 ? 4 : 2, walls = 20 / players } = given;
  const options = { rules, width, height, walls, players, position };
  checkBoard(options, players, "bad-options");
  ensureInteger(walls, "walls", 0, MAX_WALLS);

  const [x, y] = [width >> 1, height >> 1];
  const sides = [squareName(x, 0), squareName(0, y), squareName(x, height - 1), squareName(width - 1, y)];
  const pawns = sides.filter((_, side) => players === 4 || side % 2 === 0);
  const pieces = read ?? { pawns, walls: [], wallsLeft: pawns.map(() => walls), turn: 1 };
  const state = { rules, width, height, ...pieces, winner: null, last: null, recent: [] };
  ensure(pieces.pawns.length === players, BAD_POSITION, `The position needs ${players} pawns.`);
  const winner = checkPieces(state, BAD_POSITION);
  const total = pieces.wallsLeft.reduce((sum, count) => sum + count, pieces.walls.length);
  const fits = total <= players * walls && Math.max(...pieces.wallsLeft) <= walls;
  ensure(fits, BAD_POSITION, `The position has more than ${walls} walls a player.`);
  return [options, { ...state, winner }];
}
