import { setUp } from "./setup.ts";
import type { QuoridorOptions, QuoridorState } from "./types.ts";

/**
 * The state that a position string describes: horizontal walls, vertical walls, pawns, walls left and the turn.
 * The rule set and the size come from `options`. Throws a `GridplayError` for an illegal position.
 */
export function parsePosition(text: string, options: Partial<QuoridorOptions> = {}): QuoridorState {
  return setUp({ ...options, position: text ?? "" })[1];
}

/** A state as a position string, such as `"d4f4 / a2 / e4 e6 / 8 9 / 2"`. Walls keep the order in which they were placed. */
export function formatPosition({ walls, pawns, wallsLeft, turn }: QuoridorState): string {
  const lying = (orientation: string): string =>
    walls.flatMap((wall) => (wall.endsWith(orientation) ? wall.slice(0, -1) : [])).join("");
  return [lying("h"), lying("v"), pawns.join(" "), wallsLeft.join(" "), turn].join(" / ");
}
