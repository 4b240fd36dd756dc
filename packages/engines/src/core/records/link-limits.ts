import { ensure, isObject } from "../contract/checks.ts";
import type { GameRecord } from "./record.ts";

// A link is opened by whoever clicks it, and a few hundred letters can inflate to hours of work. Each of these limits
// bounds one part of that work, and none needs the engine. A record in a file has no such limit.

const MOST_VALUES = 1_500_000;
const MOST_ACTIONS = 200_000;
const MOST_LETTERS = 4_000_000;
const MOST_DRAWN_PIECES = 2_000_000;
/** A step may copy a list of pieces, so their product with the actions is bounded too. */
const MOST_PIECE_STEPS = 100_000_000;

/** The options that may be a number of pieces to place at random, in place of their list. */
const COUNTED_OPTIONS = ["gatherers", "generators", "resources"];
const COMMA = 44;

function ensureAtMost(count: number, limit: number, what: string): void {
  const message = `A link may hold at most ${limit.toLocaleString("en-US")} ${what}. Share the game's record as a file.`;
  ensure(count <= limit, "too-large", `The game is too large for a link. ${message}`);
}

/** Counts a record's values by its commas, since parsing too many is slow by itself. */
export function ensureFewValues(json: Uint8Array): void {
  let commas = 0;
  for (let at = json.indexOf(COMMA); at >= 0 && commas <= MOST_VALUES; at = json.indexOf(COMMA, at + 1)) commas++;
  ensureAtMost(commas, MOST_VALUES, "values");
}

function countOf(value: unknown): number {
  return typeof value === "number" && value > 0 ? value : 0;
}

/** The pieces that options or a state list. Rows of text are left out, as no step copies them. */
function listedPieces(holder: unknown, depth = 2): number {
  if (Array.isArray(holder)) return typeof holder[0] === "string" && /^[#.]+$/.test(holder[0]) ? 0 : holder.length;
  if (!isObject(holder) || depth === 0) return 0;
  return Object.values(holder).reduce((sum: number, value) => sum + listedPieces(value, depth - 1), 0);
}

/** Throws a `GridplayError` for a record that would keep a page busy for long. */
export function ensureLightReplay({ options, start, actions }: GameRecord): void {
  ensureAtMost(actions.length, MOST_ACTIONS, "actions");
  const given = options as Readonly<Record<string, unknown>>;
  const drawn = COUNTED_OPTIONS.reduce((sum, name) => sum + countOf(given[name]), 0);
  ensureAtMost(drawn + countOf(given.obstacles), MOST_DRAWN_PIECES, "pieces to place at random");

  let letters = 0;
  const cellsFilled = new Set<string>();
  for (const action of actions) {
    if (typeof action === "string") letters += action.length;
    if (Array.isArray(action))
      for (const cell of action) if (isObject(cell)) cellsFilled.add(`${countOf(cell.x)},${countOf(cell.y)}`);
  }
  ensureAtMost(letters, MOST_LETTERS, "letters in its actions");
  const pieces = drawn + Math.max(listedPieces(options), listedPieces(start)) + cellsFilled.size;
  ensureAtMost(pieces * actions.length, MOST_PIECE_STEPS, "for its pieces times its actions");
}
