import { ensure, quote } from "../../../core/contract/checks.ts";
import { resolve, start } from "../options.ts";
import { checkPieces } from "../rules/check-state.ts";
import type { QuoridorOptions, QuoridorState } from "../types.ts";

const BAD_POSITION = "bad-position";
// A full 13 by 13 board takes about a quarter of this.
const LONGEST_POSITION = 4000;

/** Splits a position string. Whatever is not a square or a number stays in as a token, for `checkPieces` to name. */
export function readPieces(text: unknown): Pick<QuoridorState, "pawns" | "walls" | "wallsLeft" | "turn"> {
  const fields = typeof text === "string" && text.length < LONGEST_POSITION ? text.toLowerCase().split("/") : [];
  ensure(fields.length === 5, BAD_POSITION, `A position looks like "d4f4 / a2 / e4 e6 / 8 9 / 2", not ${quote(text)}.`);
  const tokens = (field: number): string[] => fields[field]?.match(/[a-z]?\d+|[^\s,]/g) ?? [];
  return {
    pawns: tokens(2),
    walls: [0, 1].flatMap((field) => tokens(field).map((square) => square + "hv"[field])),
    wallsLeft: tokens(3).map(Number),
    turn: Number(fields[4]),
  };
}

/**
 * The state that a string such as `"d4f4 / a2 / e4 e6 / 8 9 / 2"` describes, for a match's or a board's `defaultState`.
 * Its fields are the horizontal walls, the vertical walls, the pawns, the walls left and the seat to move. The first
 * two may be empty. The rule set and the size come from `options`, and four pawns imply the official rules.
 *
 * It need not be reachable by play. It throws `bad-position` if walls collide or shut a pawn in, if pawns share a
 * square or are off the board, if two have won, or if there are too many walls.
 */
export function parsePosition(text: string, options: Partial<QuoridorOptions> = {}): QuoridorState {
  const pieces = readPieces(text);
  const seated = options?.players ?? (pieces.pawns.length === 4 ? 4 : 2);
  const resolved = resolve({
    ...options,
    rules: options?.rules ?? (seated === 4 ? "official" : "course"),
    players: seated,
  });
  const { players, walls } = resolved;
  const state = { ...start(resolved), ...pieces };
  ensure(pieces.pawns.length === players, BAD_POSITION, `The position needs ${players} pawns.`);
  ensure(pieces.wallsLeft.length === players, BAD_POSITION, "Each pawn needs one count of walls left.");
  const [winner = null, another] = checkPieces(state, BAD_POSITION);
  ensure(!another, BAD_POSITION, "Two pawns are on their goals.");
  const total = pieces.wallsLeft.reduce((sum, count) => sum + count, pieces.walls.length);
  const fits = total <= players * walls && Math.max(...pieces.wallsLeft) <= walls;
  ensure(fits, BAD_POSITION, `The position has more than ${walls} walls a player.`);
  return { ...state, winner };
}

/** A state as a position string, such as `"d4f4 / a2 / e4 e6 / 8 9 / 2"`. Walls keep the order in which they were placed. */
export function formatPosition({ walls, pawns, wallsLeft, turn }: QuoridorState): string {
  const lying = (orientation: string): string =>
    walls.flatMap((wall) => (wall.endsWith(orientation) ? wall.slice(0, -1) : [])).join("");
  return [lying("h"), lying("v"), pawns.join(" "), wallsLeft.join(" "), turn].join(" / ");
}
