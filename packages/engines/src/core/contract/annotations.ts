/** A square in its game's own terms: `"e4"` in Quoridor, `[x, y]` for Santa, `{ x, y }` for the gatherer, `[row, col]` in BotClean. */
export type Square = string | readonly [number, number] | { readonly x: number; readonly y: number };

/** The colour of an annotation, by meaning. */
export type Tone = "info" | "good" | "bad";

/** What a bot or an app asks a board to draw over the game. A square that is not on the board is skipped. */
export interface Annotations {
  /** Rings around squares, each with an optional short text. */
  readonly marks?: readonly { readonly at: Square; readonly label?: string; readonly tone?: Tone }[];
  /** Arrows, straight or by way of the squares in `via`. */
  readonly arrows?: readonly {
    readonly from: Square;
    readonly to: Square;
    readonly via?: readonly Square[];
    readonly tone?: Tone;
  }[];
  /** Shaded squares. Values are scaled so that the largest is the darkest. */
  readonly heat?: readonly { readonly at: Square; readonly value: number }[];
}
