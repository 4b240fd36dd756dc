import { ensure, ensureInteger, quote } from "../../../core/contract/checks.ts";
import type { BotCleanVariant } from "../types.ts";
import type { Size } from "./cells.ts";

/** Every BotClean game stops after this many moves. */
export const MOVE_LIMIT = 200;

/** The side of every grid but the large game's. */
export const SIDE = 5;

export const LONGEST_SIDE = 50;

/** What the cells cleaned (C4), or the moves to spare (C5), are divided by. */
export const SCORE_DIVISOR: Readonly<Record<BotCleanVariant, number>> = {
  stochastic: 4,
  classic: 40,
  large: 10,
  partial: 25,
};

export function ensureVariant(variant: unknown, code: string): asserts variant is BotCleanVariant {
  const names = Object.keys(SCORE_DIVISOR);
  ensure(names.includes(variant as string), code, `variant must be one of ${names.join(", ")}, not ${quote(variant)}.`);
}

export function ensureSize(variant: BotCleanVariant, height: unknown, width: unknown, code: string): Size {
  const size = {
    height: ensureInteger(height, "height", 1, LONGEST_SIDE, code),
    width: ensureInteger(width, "width", 1, LONGEST_SIDE, code),
  };
  ensure(
    variant === "large" || (height === SIDE && width === SIDE),
    code,
    `The ${variant} game is 5 by 5, not ${height} by ${width}. Other sizes need the variant "large".`,
  );
  return size;
}
