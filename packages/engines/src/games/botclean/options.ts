import { ensure, ensureInteger, ensureKnownOptions, quote } from "../../core/contract/checks.ts";
import { GridplayError } from "../../core/contract/errors.ts";
import { createRandom, type Random } from "../../core/random/random.ts";
import { readRows } from "./files/rows.ts";
import { isCell, readingOrder, type Size } from "./rules/cells.ts";
import { ensureSize, ensureVariant, SIDE } from "./rules/variants.ts";
import type { BotCleanCell, BotCleanOptions, BotCleanVariant } from "./types.ts";

export interface ResolvedOptions extends BotCleanOptions {
  readonly dirt: readonly BotCleanCell[];
}

const CODE = "bad-options";
const LARGE_SIDE = 12;
// As in HackerRank's sample grid: 7 cells of 25.
const DIRTY_SHARE = 0.28;

/** Uniform over all cells, the row first (C2). */
export function drawCell({ height, width }: Size, random: Random): BotCleanCell {
  return [random.randint(0, height - 1), random.randint(0, width - 1)];
}

/** Big grids get less dirt, since a tour grows with the root of dirt times area and has to fit in 200 moves. */
function usualDirt(variant: BotCleanVariant, { height, width }: Size): number {
  const area = height * width;
  return variant === "stochastic" ? 1 : Math.max(1, Math.round(Math.min(area * DIRTY_SHARE, 20, 12_000 / area)));
}

function drawDirt(count: unknown, size: Size, random: Random): BotCleanCell[] {
  const wanted = ensureInteger(count, "dirt, if not a list of cells,", 0, size.height * size.width);
  const dirt = new Map<string, BotCleanCell>();
  while (dirt.size < wanted) {
    const cell = drawCell(size, random);
    dirt.set(`${cell}`, cell);
  }
  return [...dirt.values()];
}

/** Checks a list of cells on a grid. With `distinct`, none may be there twice. */
export function ensureCells(cells: unknown, name: string, size: Size, code: string, distinct = false): void {
  if (!Array.isArray(cells)) throw new GridplayError(code, `${name} must be a list of cells, not ${quote(cells)}.`);
  const seen = new Set<string>();
  for (const cell of cells) {
    if (!isCell(cell, size)) {
      const grid = `${size.height} by ${size.width} grid`;
      throw new GridplayError(code, `${name}: ${quote(cell)} is not a [row, col] on the ${grid}.`);
    }
    if (distinct && seen.has(`${cell}`)) throw new GridplayError(code, `${name}: ${quote(cell)} is listed twice.`);
    seen.add(`${cell}`);
  }
}

function unpackBoard(options: Partial<BotCleanOptions>, random: Random): Partial<BotCleanOptions> {
  for (const name of ["height", "width", "dirt"] as const) {
    ensure(options[name] === undefined, CODE, `Give either board or ${name}, not both.`);
  }
  const { height, width, bot, dirt, hidden } = readRows(options.board, options);
  ensure(!hidden[0] || options.variant === "partial", CODE, 'A board with hidden cells needs the variant "partial".');
  const drawn = hidden.filter(() => random.random() < DIRTY_SHARE);
  return { height, width, row: bot[0], col: bot[1], dirt: [...dirt, ...drawn] };
}

export function resolveOptions(given: Partial<BotCleanOptions> = {}, random = createRandom(0)): ResolvedOptions {
  ensureKnownOptions(given, ["variant", "height", "width", "row", "col", "dirt", "board"]);
  const { variant = "stochastic" } = given;
  ensureVariant(variant, CODE);
  const options = given.board === undefined ? given : unpackBoard(given, random);
  const side = variant === "large" ? LARGE_SIDE : SIDE;
  const size = ensureSize(variant, options.height ?? side, options.width ?? side, CODE);
  const row = ensureInteger(options.row ?? 0, "row", 0, size.height - 1);
  const col = ensureInteger(options.col ?? 0, "col", 0, size.width - 1);
  const wanted = options.dirt ?? usualDirt(variant, size);
  const dirt: readonly BotCleanCell[] = Array.isArray(wanted) ? wanted : drawDirt(wanted, size, random);
  ensureCells(dirt, "dirt", size, CODE, true);
  ensure(
    variant !== "stochastic" || dirt.length === 1,
    CODE,
    `The stochastic game starts with 1 dirty cell, not ${dirt.length}. For fixed dirt, use the variant "classic".`,
  );
  return { variant, ...size, row, col, dirt: dirt.map((cell): BotCleanCell => [...cell]).sort(readingOrder) };
}
