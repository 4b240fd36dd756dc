import type { Square, Tone } from "gridplay/engines";

/** Every visible and spoken string of a `Drawing`. */
export interface DrawingLabels {
  /** The button that makes a finger, a pen and the keyboard draw. */
  readonly pen: string;
  /** The button that chooses a tone. */
  readonly tone: (tone: Tone) => string;
  /** The button that erases every ring and arrow. */
  readonly clear: string;
  /** Takes the place of `clear` once that has been pressed. */
  readonly undoClear: string;
  /** How to draw while the pen is off. */
  readonly tip: string;
  /** How to draw while the pen is on. */
  readonly penTip: string;
  /** Announces the square at which the keyboard has begun a shape. */
  readonly begun: (from: Square) => string;
  /** Announces a shape. A ring has no `to`. */
  readonly drawn: (from: Square, to: Square | undefined) => string;
  /** Announces that something was erased. */
  readonly erased: string;
}

const TONES = { info: "Plain", good: "Good", bad: "Bad" };
const named = (square: Square): string => (typeof square === "object" ? Object.values(square).join(", ") : square);

export const drawingLabels: DrawingLabels = {
  pen: "Pen",
  tone: (tone) => TONES[tone],
  clear: "Clear",
  undoClear: "Restore",
  tip: "Take the pen, or use the right button, to draw arrows and rings.",
  penTip: "Drag for an arrow, tap for a ring, or press Enter at each end. Again erases.",
  begun: (from) => `From ${named(from)}. Press Enter here for a ring, or elsewhere for an arrow.`,
  drawn: (from, to) => (to ? `Arrow from ${named(from)} to ${named(to)}.` : `Ring on ${named(from)}.`),
  erased: "Erased.",
};
