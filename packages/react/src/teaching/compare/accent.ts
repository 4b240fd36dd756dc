import type { CSSProperties } from "react";
import { seatColor } from "../../grid/geometry.ts";

const ACCENTS = 4;

/** Gives an element the colour of the bot with this index. */
export function accentOf(bot: number): CSSProperties {
  return { "--gp-side": seatColor((bot % ACCENTS) + 1) } as CSSProperties;
}
