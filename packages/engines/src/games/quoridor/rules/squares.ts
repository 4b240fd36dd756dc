import type { Seat } from "../../../core/contract/engine.ts";
import type { QuoridorState } from "../types.ts";

/** A square or a wall, 0-based: `"a1"` is x 0, y 0. */
export interface QuoridorSquare {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
  /** Null for a square. */
  readonly orientation: "h" | "v" | null;
}

/** The row (`axis: "y"`) or column (`axis: "x"`) that a pawn must reach, 0-based. */
export interface QuoridorGoal {
  readonly axis: "x" | "y";
  readonly line: number;
}

/** The name of the square in 0-based column `x` and row `y`: `squareName(4, 0)` is `"e1"`. */
export function squareName(x: number, y: number): string {
  return String.fromCharCode(97 + x) + (y + 1);
}

/** Reads `"e3"` or `"e3h"`; null for anything else. It does not know the board's size. */
export function readSquare(text: unknown): QuoridorSquare | null {
  const parts = typeof text === "string" && /^([a-z])([1-9]\d?)([hv])?$/.exec(text);
  if (!parts) return null;
  return { x: text.charCodeAt(0) - 97, y: Number(parts[2]) - 1, orientation: (parts[3] as "h" | "v") ?? null };
}

/** The edge that a seat's pawn must reach. */
export function goalOf({ pawns, width, height }: QuoridorState, seat: Seat): QuoridorGoal {
  // Two players sit where the first and the third of four do.
  const side = ((seat - 1) * 4) / pawns.length;
  return { axis: side % 2 ? "x" : "y", line: side > 1 ? 0 : (side ? width : height) - 1 };
}

export function isOnGoal(state: QuoridorState, seat: Seat): boolean {
  const { axis, line } = goalOf(state, seat);
  return readSquare(state.pawns[seat - 1])?.[axis] === line;
}

/** How many squares a wall runs along. */
export function wallLength({ rules }: Pick<QuoridorState, "rules">): 1 | 2 {
  return rules === "course" ? 1 : 2;
}

/** What the rule set calls a wall. */
export function wallWord({ rules }: Pick<QuoridorState, "rules">): "fence" | "wall" {
  return rules === "course" ? "fence" : "wall";
}
